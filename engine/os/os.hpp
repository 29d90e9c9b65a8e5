#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace engine {

// What the standard library leaves to each operating system.

/// Returns once a file's content, or a folder's list of names, would outlast a power cut.
/// Throws std::system_error if the disk fails.
void sync_to_disk(const std::filesystem::path& path);

/// Whether it is one of the system's own names for an open stream, as /dev/stdin is.
bool names_a_stream(const std::filesystem::path& path);

bool is_terminal(std::FILE* stream);

/// From now on, writing to a closed pipe fails instead of ending the program.
void survive_broken_pipes();

int process_id();

/// The C library otherwise keeps the time zone that it first saw.
void reread_time_zone();

/// Has the calling thread wait for a free processor when it wakes, instead of taking a frame's.
void yield_to_other_threads();

/// Where this user's programs keep their data, if the user has such a place.
std::optional<std::filesystem::path> user_data_folder();

} // namespace engine
