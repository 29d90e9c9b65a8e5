#include "engine/serve/system_socket.hpp"

#include <cerrno>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace engine {

void start_sockets() {}

void close_socket(int socket) {
    close(socket);
}

Socket open_for_listening(int address_family) {
    Socket opened(socket(address_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
    if (opened.number() >= 0) {
        const int yes = 1;
        setsockopt(opened.number(), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    }
    return opened;
}

Socket duplicate_socket(int socket) {
    return Socket(dup(socket));
}

std::error_code last_socket_error() {
    return {errno, std::generic_category()};
}

bool has_input(int socket) {
    pollfd watched{socket, POLLIN, 0};
    return poll(&watched, 1, 0) > 0;
}

bool drop_input(int socket, std::size_t most_bytes) {
    // With MSG_TRUNC, TCP drops the bytes without copying them.
    const ssize_t dropped = recv(socket, nullptr, most_bytes, MSG_TRUNC | MSG_DONTWAIT);
    return dropped > 0 || (dropped < 0 && errno == EAGAIN);
}

} // namespace engine
