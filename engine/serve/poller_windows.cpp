#include "engine/serve/poller.hpp"
#include "engine/serve/system_socket.hpp"

#include <microhttpd.h>
#include <utility>
#include <vector>

namespace engine {
namespace {

/// select() waits on sockets alone, so a datagram wakes it. The socket is connected to itself, and hears no other.
Socket open_wake_socket() {
    start_sockets();
    const SOCKET native = socket(AF_INET, SOCK_DGRAM, 0);
    Socket opened(static_cast<int>(native));
    sockaddr_in loopback{};
    loopback.sin_family = AF_INET;
    loopback.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    auto* address = reinterpret_cast<sockaddr*>(&loopback);
    int size = sizeof loopback;
    u_long never_blocks = 1;
    if (bind(native, address, size) != 0 || getsockname(native, address, &size) != 0 ||
        connect(native, address, size) != 0 || ioctlsocket(native, static_cast<long>(FIONBIO), &never_blocks) != 0) {
        const std::error_code fault = last_socket_error();
        throw std::system_error(fault, "the HTTP server cannot start");
    }
    return opened;
}

} // namespace

struct Poller::State {
    Socket wake_socket = open_wake_socket();
    fd_set readable{};
    fd_set writable{};
    fd_set failed{};
    std::vector<SOCKET> hung_up;
};

Poller::Poller() : state_(std::make_unique<State>()) {}

Poller::~Poller() = default;

unsigned Poller::daemon_flags() {
    return MHD_NO_FLAG;
}

void Poller::wait(MHD_Daemon* daemon, std::chrono::milliseconds longest) {
    FD_ZERO(&state_->readable);
    FD_ZERO(&state_->writable);
    FD_ZERO(&state_->failed);
    FD_SET(static_cast<SOCKET>(state_->wake_socket.number()), &state_->readable);
    MHD_get_fdset(daemon, &state_->readable, &state_->writable, &state_->failed, nullptr);
    const auto ms = static_cast<long>(state_->hung_up.empty() ? longest.count() : 0);
    timeval timeout{ms / 1000, ms % 1000 * 1000};
    if (select(0, &state_->readable, &state_->writable, &state_->failed, &timeout) == SOCKET_ERROR) {
        // The sets are left as they were, which would have the daemon close every connection.
        FD_ZERO(&state_->failed);
    }
    constexpr std::size_t most_dropped = std::size_t{64} * 1024 * 1024;
    drop_input(state_->wake_socket.number(), most_dropped);
}

void Poller::run(MHD_Daemon* daemon) {
    // select() need not report a socket that this side has shut. The daemon finds out by trying it.
    for (const SOCKET shut : std::exchange(state_->hung_up, {})) {
        FD_SET(shut, &state_->readable);
        FD_SET(shut, &state_->writable);
    }
    MHD_run_from_select(daemon, &state_->readable, &state_->writable, &state_->failed);
}

void Poller::hang_up(int socket) {
    shutdown(static_cast<SOCKET>(socket), SD_BOTH);
    state_->hung_up.push_back(static_cast<SOCKET>(socket));
}

void Poller::wake() {
    send(static_cast<SOCKET>(state_->wake_socket.number()), "!", 1, 0);
}

} // namespace engine
