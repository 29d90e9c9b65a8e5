#pragma once

#include "engine/data/toml_writer.hpp"

#include <string>
#include <string_view>

namespace engine {

/// The same TOML, byte for byte, but for one top-level value. A missing key, which must need no
/// quotes, gets a new line above every [table]. Throws BadInput, naming `source`, if the text is
/// not TOML or the key names a [table].
std::string with_value(std::string_view text, const std::string& source, std::string_view key, const Literal& value);

} // namespace engine
