// Chats, web pages and input methods put look-alikes in the place of ASCII. These functions put the ASCII back.

#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace engine {

/// A space for any other kind of space, and ASCII for full-width letters, digits and the signs of numbers and
/// addresses. Nothing for a character that is invisible. The punctuation of Chinese sentences stays as it is.
std::optional<char32_t> plain_character(char32_t character);

/// Applies plain_character() to every character.
std::string plain_text(std::string_view text);

/// TOML as it was before it was pasted somewhere. Outside strings and comments the characters are made plain. A mail's
/// quotation marks go, and a Markdown fence and the words around it become comments. Lines keep their numbers.
/// Nothing if the text needs none of that, which is so of all valid TOML.
std::optional<std::string> tidied_toml(std::string_view text);

} // namespace engine
