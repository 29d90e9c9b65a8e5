#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace engine {

/// Removes the first character of some UTF-8 and returns it; U+FFFD for each malformed byte.
char32_t take_character(std::string_view& text);

/// Appends U+FFFD for a number that is not a valid code point.
void append_character(std::string& text, char32_t character);

std::size_t count_characters(std::string_view text);

/// The whole text, if it has fewer than `count` characters.
std::string_view first_characters(std::string_view text, std::size_t count);

bool is_utf8(std::string_view text);

/// Removes the last character, if there is one.
void drop_last_character(std::string& text);

/// Valid UTF-8 with '?' for everything that could steer a terminal or reorder a line.
std::string printable(std::string_view text);

std::string_view trimmed(std::string_view text);

/// The parts between each `mark` and the next. A mark at the very end begins no part.
std::vector<std::string> split_at(char mark, std::string_view text);

/// Only ASCII letters change.
std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);

} // namespace engine
