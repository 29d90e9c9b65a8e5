#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace engine {

// What can be told of TOML by looking along its lines, which costs far less than parsing it.

/// Throws BadInput for text that the parser could not take in bounded time, memory and stack.
void check_limits(std::string_view text, const std::string& source, std::size_t first_line = 1);

struct TomlPart {
    std::string_view text;
    std::size_t first_line = 1;
};

/// Cuts a long file before some of its [[items]], so that each part can be parsed by itself, and
/// checks the limits of each. A short file is one part.
std::vector<TomlPart> split_at_items(std::string_view text, const std::string& source);

/// The parser's `description` of a mistake, put as the file's author would need it.
std::string explain_mistake(std::string_view text, std::size_t line, std::size_t column, std::string_view description);

} // namespace engine
