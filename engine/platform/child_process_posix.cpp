#include "engine/platform/child_process.hpp"

#include <array>
#include <csignal>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <system_error>
#include <unistd.h>

namespace engine {

struct ChildProcess::Handles {
    pid_t process = 0;
    int output = -1;
};

ChildProcess::ChildProcess(std::vector<std::string> command) : handles_(std::make_unique<Handles>()) {
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (std::string& word : command) {
        arguments.push_back(word.data());
    }
    arguments.push_back(nullptr);

    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw std::system_error(errno, std::generic_category(), command.front());
    }
    posix_spawn_file_actions_t actions{};
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    // It must not keep this program's locks, or its connection to the display.
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
    const int failure =
        posix_spawn(&handles_->process, arguments.front(), &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    handles_->output = ends[0];
    if (failure != 0) {
        close(handles_->output);
        throw std::system_error(failure, std::generic_category(), command.front());
    }
}

ChildProcess::~ChildProcess() {
    kill(handles_->process, SIGTERM);
    close(handles_->output);
    waitpid(handles_->process, nullptr, 0);
}

std::string ChildProcess::read_line() const {
    std::string line;
    char byte = 0;
    while (read(handles_->output, &byte, 1) == 1 && byte != '\n') {
        line += byte;
    }
    return line;
}

} // namespace engine
