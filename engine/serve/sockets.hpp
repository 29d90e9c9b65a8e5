#pragma once

#include "engine/serve/own_addresses.hpp"
#include "engine/serve/system_socket.hpp"

#include <string>
#include <vector>

namespace engine {

struct Listener {
    Socket socket;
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

/// The addresses that another device might reach, with the likeliest to be the local network's first.
std::vector<std::string> reachable_addresses(std::vector<OwnAddress> own);

} // namespace engine
