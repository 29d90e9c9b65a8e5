#pragma once

#include "engine/serve/descriptor.hpp"

#include <string>

namespace engine {

struct Listener {
    Descriptor socket;
    int port;
    bool is_loopback;
    /// Whether it listens on every address of the machine.
    bool is_everywhere;
};

/// Port 0 takes any that is free. Throws BadInput for an unknown address, and std::system_error if it is refused.
Listener listen_on(const std::string& address, int port);

/// An IPv4 address as it is, and an IPv6 one cut to its network. Anything else gives nothing.
std::string sender_named(const std::string& address);
std::string sender_on(int socket);

/// Whether there is something to read, or on a listening socket a connection to accept. It does not wait.
bool has_input(int socket);

/// Raises the process's limit on open files towards this many, and returns how many it may have.
std::size_t allow_descriptors(std::size_t wanted);

} // namespace engine
