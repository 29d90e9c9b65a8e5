#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>

namespace engine {

// What a server's process asks of each operating system, apart from sockets.

/// The running program's file, or an empty path if the system does not say.
std::filesystem::path own_program();

/// Makes a file the property of a folder's owner, so that a service's own user can open what root has put there.
/// Throws std::system_error if that is refused.
void give_to_owner_of(const std::string& folder, const std::string& path);

/// From now on, the calling thread gets little more than the time that the serving one leaves.
void lower_thread_priority();

/// From now on, a file that may not grow is an error to report, as a full disk is, and does not end the program.
void survive_file_size_limit();

/// Whether a stream leads to a pipe that has been closed at its other end.
bool has_lost_reader(std::FILE* stream);

/// Raises the process's limit on open files towards this many, and returns how many it may have.
std::size_t allow_descriptors(std::size_t wanted);

/// Whether it is a regular file, and not one of the names that Windows keeps for devices in every folder.
bool is_ordinary_file(const std::string& path);

/// A file of the C library, which whoever holds this must close.
struct OpenFile {
    int descriptor;
    std::uint64_t size;
};

std::optional<OpenFile> open_to_read(const std::string& path);

} // namespace engine
