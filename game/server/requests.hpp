#pragma once

#include "engine/serve/service.hpp"
#include "game/server/tables/runs.hpp"

#include <string>
#include <string_view>

namespace hopstone {

// What a request asks for. Each throws a Refusal that names what is wrong.

/// The bearer token, or an empty view.
std::string_view token_in(const engine::Request& request);
/// A string field of the JSON body. Nothing if it is missing or null.
std::optional<std::string> field_in(const engine::Request& request, const std::string& name);
std::optional<bool> switch_in(const engine::Request& request, const std::string& name);
/// A field that must be there.
std::int64_t number_in(const engine::Request& request, const std::string& name, std::int64_t least, std::int64_t most);
/// A parameter of the query, from 0 to `most`.
std::int64_t count_in(const engine::Request& request, std::string_view name, int usual, int most);
MemberName name_in(const engine::Request& request);
/// The token that the body asks to be given, or else a new one.
std::string token_asked_in(const engine::Request& request);
Day date_in(const engine::Request& request, Day usual);
bool flag_in(const engine::Request& request, std::string_view name);
Listing listing_in(const engine::Request& request, Day today);
Rows rows_in(const engine::Request& request, int most);
/// The id at the end of the path.
std::int64_t id_in(const engine::Request& request);

} // namespace hopstone
