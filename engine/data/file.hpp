#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace engine {

inline constexpr std::size_t mebibyte = std::size_t{1024} * 1024;

/// In the largest unit that gives it exactly: "4 MiB", "256 KiB" or "1000 bytes".
std::string size_text(std::size_t bytes);

/// Throws BadInput, naming the file, if it can't be read, is longer than `limit` bytes, or is a pipe
/// or a device, which might never answer. A name such as /dev/stdin is taken to be meant.
std::string read_file(const std::string& path, std::size_t limit);

/// Replaces the file whole or not at all, even in a power cut, and keeps its permissions and any
/// link to it. A pipe or a device is written to instead. Throws BadInput if the path can't be
/// created, and std::runtime_error if the writing fails.
void write_file(const std::string& path, std::string_view content);

/// Throws the BadInput that write_file() would, so that long work need not come first.
void require_writable(const std::string& path);

/// Puts a finished file, which is on the disk already, in another's place for good.
void replace_file(const std::string& finished, const std::string& path);

/// With any folders above it, unless it is there. Throws as write_file() does.
void make_folder(const std::string& path);

} // namespace engine
