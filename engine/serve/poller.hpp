#pragma once

#include <chrono>
#include <memory>

struct MHD_Daemon; // NOLINT(readability-identifier-naming)

namespace engine {

/// Waits on libmicrohttpd's sockets in the system's own way: with epoll on Linux, and select() on Windows.
class Poller {
public:
    Poller();
    ~Poller();

    /// What the daemon must be started with.
    static unsigned daemon_flags();

    /// Returns once a socket is ready, wake() has been called, or the time is up.
    void wait(MHD_Daemon* daemon, std::chrono::milliseconds longest);
    /// Has the daemon serve the sockets that are ready. Call it once after each wait().
    void run(MHD_Daemon* daemon);
    /// Ends a connection. The daemon closes its socket in a later run().
    void hang_up(int socket);
    /// Safe in any thread, and in a signal handler.
    void wake();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace engine
