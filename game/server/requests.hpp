#pragma once

#include "engine/serve/service.hpp"
#include "game/server/tables/runs.hpp"

#include <string>
#include <string_view>

namespace hopstone {

// What a request asks for. Each throws a Refusal that names what is wrong.

/// Empty if there is none.
std::string_view token_in(const engine::Request& request);
/// A text of the JSON object that is the body. Nothing if it is missing or null.
std::optional<std::string> field_in(const engine::Request& request, const std::string& name);
MemberName name_in(const engine::Request& request);
/// The one that the form asks to be given, or else a new one.
std::string token_asked_in(const engine::Request& request);
Day date_in(const engine::Request& request, Day usual);
bool flag_in(const engine::Request& request, std::string_view name);
Listing listing_in(const engine::Request& request, Day today);
Rows rows_in(const engine::Request& request, int most);
/// The last part of the path.
std::int64_t id_in(const engine::Request& request);

} // namespace hopstone
