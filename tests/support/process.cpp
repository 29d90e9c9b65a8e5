#include "tests/support/process.hpp"

#include <chrono>
#include <csignal>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace hopstone::testing {

void await(const std::string& what, const std::function<bool()>& done) {
    using namespace std::chrono_literals;
    for (const auto deadline = std::chrono::steady_clock::now() + 90s; !done(); std::this_thread::sleep_for(1ms)) {
        if (std::chrono::steady_clock::now() > deadline) {
            throw std::runtime_error("gave up waiting for " + what);
        }
    }
}

Process::Process(Strings command, const Strings& environment) {
    // The graphics driver keeps memory to the end, and is unloaded before a leak could be traced to it.
    Strings whole{"env",
                  "-i",
                  "PATH=/usr/local/bin:/usr/bin:/bin",
                  "HOME=" + home_.path(),
                  "SDL_AUDIODRIVER=dummy",
                  "ASAN_OPTIONS=detect_leaks=0"};
    whole.insert(whole.end(), environment.begin(), environment.end());
    whole.insert(whole.end(), std::make_move_iterator(command.begin()), std::make_move_iterator(command.end()));
    std::vector<char*> words;
    for (std::string& word : whole) {
        words.push_back(word.data());
    }
    words.push_back(nullptr);

    id_ = fork();
    if (id_ < 0) {
        throw std::runtime_error("cannot fork");
    }
    if (id_ == 0) {
        // So that a test that crashes leaves nothing running.
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (chdir(home_.path().c_str()) == 0 && dup2(creat("out", 0600), STDOUT_FILENO) >= 0 &&
            dup2(creat("err", 0600), STDERR_FILENO) >= 0) {
            execvp(words[0], words.data());
        }
        _exit(127);
    }
}

Process::~Process() {
    // Asked first, so that a server removes its socket.
    signal(SIGTERM);
    signal(SIGCONT);
    for (int tries = 0; tries < 2000 && running(); ++tries) {
        usleep(1000);
    }
    signal(SIGKILL);
    waitpid(id_, nullptr, 0);
}

void Process::signal(int number) const {
    if (!status_) {
        kill(id_, number);
    }
}

bool Process::running() {
    if (int status = 0; !status_ && waitpid(id_, &status, WNOHANG) == id_) {
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return !status_;
}

int Process::wait() {
    await("a process to end", [this] { return !running(); });
    return *status_;
}

std::string program_under_test() {
    const char* other = std::getenv("HOPSTONE_UNDER_TEST");
    return other != nullptr ? other : HOPSTONE_PROGRAM;
}

Finished run_hopstone(Strings arguments, const Strings& environment) {
    arguments.insert(arguments.begin(), program_under_test());
    Process process(std::move(arguments), environment);
    return {process.wait(), process.out(), process.err()};
}

} // namespace hopstone::testing
