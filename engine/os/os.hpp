#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace engine {

// What the standard library leaves to each operating system. Paths and arguments are UTF-8 on all of them.

/// While it lives, stdout and stderr reach the terminal that started the program, and pass bytes unchanged.
class Console {
public:
    Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    ~Console() {
        if (restore_) {
            restore_();
        }
    }

    /// False if what is written to stderr goes nowhere, as after a double-click on Windows.
    [[nodiscard]] bool has_stderr() const { return has_stderr_; }

private:
    bool has_stderr_ = true;
    std::function<void()> restore_;
};

/// Returns once a file's content, or a folder's list of names, would outlast a power cut.
/// Throws std::system_error if the disk fails.
void sync_to_disk(const std::filesystem::path& path);

/// Whether it is one of the system's own names for an open stream, as /dev/stdin is.
bool names_a_stream(const std::filesystem::path& path);

bool is_terminal(std::FILE* stream);

/// From now on, writing to a closed pipe fails instead of ending the program.
void survive_broken_pipes();

int process_id();

/// Language tags such as "zh_TW" or "pt-BR", most wanted first.
std::vector<std::string> preferred_languages();

/// Has the calling thread wait for a free processor when it wakes, instead of taking a frame's.
void yield_to_other_threads();

/// Where this user's programs keep their data, if the user has such a place.
std::optional<std::filesystem::path> user_data_folder();

} // namespace engine
