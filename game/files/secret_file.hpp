#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace hopstone {

inline constexpr std::size_t token_digits = 64;

/// A token for a server to know this game by, in hexadecimal.
std::string random_token();

/// Writes a file that only its owner can read.
void write_privately(const std::string& path, std::string_view text);

} // namespace hopstone
