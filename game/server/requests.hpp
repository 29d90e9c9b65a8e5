#pragma once

#include "engine/serve/service.hpp"
#include "game/server/tables/runs.hpp"

#include <string>
#include <string_view>

namespace hopstone {

// What a request asks for. Each throws a Refusal that names what is wrong.

/// The bearer token, or an empty view.
std::string_view token_in(const engine::Request& request);
/// A parameter of the query, from 0 to `most`.
std::int64_t count_in(const engine::Request& request, std::string_view name, int usual, int most);
Day date_in(const engine::Request& request, Day usual);
bool flag_in(const engine::Request& request, std::string_view name);
Listing listing_in(const engine::Request& request, Day today);
Rows rows_in(const engine::Request& request, int most);
/// The id at the end of the path.
std::int64_t id_in(const engine::Request& request);

} // namespace hopstone
