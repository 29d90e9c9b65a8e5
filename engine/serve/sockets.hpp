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

std::string name_of_this_machine();

} // namespace engine
