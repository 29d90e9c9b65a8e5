#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace engine {

inline constexpr std::size_t mebibyte = std::size_t{1024} * 1024;

/// Throws BadInput, naming the file, if it can't be read or is longer than `limit` bytes.
std::string read_file(const std::string& path, std::size_t limit);

/// Replaces the file whole or not at all, keeping its permissions. A link, a pipe or a device is
/// written through instead. Throws BadInput if the path can't be created, and std::runtime_error
/// if the writing fails.
void write_file(const std::string& path, std::string_view content);

} // namespace engine
