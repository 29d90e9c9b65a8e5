#include "engine/serve/own_addresses.hpp"

#include <array>
#include <fstream>
#include <ifaddrs.h>
#include <memory>
#include <net/if.h>
#include <netdb.h>
#include <set>
#include <sstream>

namespace engine {
namespace {

std::set<std::string> interfaces_with_default_route() {
    std::set<std::string> found;
    std::ifstream routes("/proc/net/route");
    for (std::string line; std::getline(routes, line);) {
        std::string interface;
        std::string destination;
        std::istringstream(line) >> interface >> destination;
        if (destination == "00000000") {
            found.insert(interface);
        }
    }
    return found;
}

} // namespace

std::vector<OwnAddress> own_addresses() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) {
        return {};
    }
    const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner(first, freeifaddrs);
    const std::set<std::string> routed = interfaces_with_default_route();
    std::vector<OwnAddress> own;
    for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
        if (each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET && (each->ifa_flags & IFF_RUNNING) != 0) {
            std::array<char, NI_MAXHOST> text{};
            getnameinfo(each->ifa_addr, sizeof(sockaddr_in), text.data(), NI_MAXHOST, nullptr, 0, NI_NUMERICHOST);
            own.push_back({text.data(), routed.contains(each->ifa_name), (each->ifa_flags & IFF_POINTOPOINT) != 0});
        }
    }
    return own;
}

} // namespace engine
