#pragma once

#include <string>
#include <vector>

namespace engine {

/// Another program, which is asked to stop when this is destroyed. It is not built for Windows.
class ChildProcess {
public:
    /// The first word is the program's path. Throws std::system_error if it cannot be started.
    explicit ChildProcess(std::vector<std::string> command);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// Waits for a line of its stdout, or for it to end.
    [[nodiscard]] std::string read_line() const;

private:
    int process_ = 0;
    int output_ = -1;
};

} // namespace engine
