#pragma once

#include <cstddef>
#include <system_error>
#include <utility>

namespace engine {

// The calls on a socket that differ between POSIX and Winsock. None of them waits.

/// Must come before any other use of the network. A second call does nothing.
void start_sockets();

void close_socket(int socket);

/// An open socket, which is closed with it. Its number is negative if it could not be opened.
class Socket {
public:
    explicit Socket(int number) : number_(number) {}
    Socket(Socket&& other) noexcept : number_(other.release()) {}
    ~Socket() {
        if (number_ >= 0) {
            close_socket(number_);
        }
    }

    [[nodiscard]] int number() const { return number_; }
    int release() { return std::exchange(number_, -1); }

private:
    int number_;
};

/// A TCP socket that never blocks, and may take a port that a server has only just left.
Socket open_for_listening(int address_family);

/// The connection stays open until both sockets are closed.
Socket duplicate_socket(int socket);

std::error_code last_socket_error();

/// Whether there is something to read, or on a listening socket a connection to accept.
bool has_input(int socket);

/// Throws away what has arrived, up to about this much. Returns false once no more can come.
bool drop_input(int socket, std::size_t most_bytes);

} // namespace engine
