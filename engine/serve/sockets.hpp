#pragma once

#include "engine/serve/process.hpp"

#include <string>
#include <vector>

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

/// Whether a pipe that is open for writing has been closed at its other end.
bool has_lost_reader(int pipe);

/// Raises the process's limit on open files towards this many, and returns how many it may have.
std::size_t allow_descriptors(std::size_t wanted);

/// An IPv4 address of this machine, on an interface that is up.
struct OwnAddress {
    std::string address;
    bool has_default_route = false;
    /// True of a VPN's interface.
    bool is_point_to_point = false;
};

std::vector<OwnAddress> own_addresses();

/// The addresses that another device might reach, with the likeliest to be the local network's first.
std::vector<std::string> reachable_addresses(std::vector<OwnAddress> own);

} // namespace engine
