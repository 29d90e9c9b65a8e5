#pragma once

#include <string>
#include <vector>

namespace engine {

/// An IPv4 address of this machine, on an interface that is up.
struct OwnAddress {
    std::string address;
    bool has_default_route = false;
    /// True of a VPN's interface.
    bool is_point_to_point = false;
};

std::vector<OwnAddress> own_addresses();

} // namespace engine
