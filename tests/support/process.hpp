#pragma once

#include "tests/support/scratch.hpp"

#include <functional>
#include <optional>
#include <sys/types.h>
#include <vector>

namespace hopstone::testing {

using Strings = std::vector<std::string>;

/// Polls until `done` holds. Throws, naming `what`, after a time that no working machine needs.
void await(const std::string& what, const std::function<bool()>& done);

/// A child process in an empty folder, which is also its home. It has no display unless it is given one.
class Process {
public:
    /// `environment` holds NAME=VALUE pairs.
    explicit Process(Strings command, const Strings& environment = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    void signal(int number) const;
    bool running();
    /// The exit status, or 128 and the signal.
    int wait();

    [[nodiscard]] pid_t id() const { return id_; }
    [[nodiscard]] std::string out() const { return contents_of(home_ / "out"); }
    [[nodiscard]] std::string err() const { return contents_of(home_ / "err"); }

private:
    Scratch home_;
    pid_t id_ = 0;
    std::optional<int> status_;
};

struct Finished {
    int status;
    std::string out;
    std::string err;
};

/// The one that was built with the tests, unless HOPSTONE_UNDER_TEST names another, such as a script that starts Wine.
std::string program_under_test();

/// Runs the real program to its end.
Finished run_hopstone(Strings arguments, const Strings& environment = {});

} // namespace hopstone::testing
