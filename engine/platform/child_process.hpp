#pragma once

#include <memory>
#include <string>
#include <vector>

namespace engine {

/// Another program, which is asked to stop when this is destroyed. Its stdout then loses its reader, as it does if this
/// program is killed. On Windows, which has no SIGTERM, it gets no other sign, and has no console.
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
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

} // namespace engine
