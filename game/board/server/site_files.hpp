#pragma once

#include "engine/serve/service.hpp"

#include <string>
#include <string_view>

namespace hopstone {

/// A file of the browser game. Without that game, the front page says how to join from the desktop.
/// Throws Refusal if there is no such file.
engine::Response site_file(const std::string& folder, std::string_view path);

bool holds_site(const std::string& folder);

} // namespace hopstone
