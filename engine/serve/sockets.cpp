#include "engine/serve/sockets.hpp"

#include "engine/core/error.hpp"

#include <algorithm>
#include <arpa/inet.h>
#include <array>
#include <cerrno>
#include <fstream>
#include <ifaddrs.h>
#include <memory>
#include <net/if.h>
#include <netdb.h>
#include <poll.h>
#include <set>
#include <sstream>
#include <sys/resource.h>
#include <system_error>
#include <tuple>
#include <unistd.h>

namespace engine {
namespace {

struct Endpoint {
    std::array<char, NI_MAXHOST> address{};
    std::array<char, NI_MAXSERV> port{};
};

/// `ask` is getsockname() or getpeername().
Endpoint endpoint_of(int socket, int (*ask)(int, sockaddr*, socklen_t*)) {
    sockaddr_storage storage{};
    socklen_t size = sizeof storage;
    auto* address = reinterpret_cast<sockaddr*>(&storage);
    Endpoint found;
    if (ask(socket, address, &size) == 0) {
        getnameinfo(address, size, found.address.data(), NI_MAXHOST, found.port.data(), NI_MAXSERV,
                    NI_NUMERICHOST | NI_NUMERICSERV);
    }
    return found;
}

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

Listener listen_on(const std::string& address, int port) {
    addrinfo wanted{};
    wanted.ai_socktype = SOCK_STREAM;
    addrinfo* found = nullptr;
    if (const int fault = getaddrinfo(address.c_str(), std::to_string(port).c_str(), &wanted, &found); fault != 0) {
        throw BadInput("cannot listen on '" + address + "': " + gai_strerror(fault));
    }
    const std::unique_ptr<addrinfo, decltype(&freeaddrinfo)> owner(found, freeaddrinfo);
    Descriptor opened(socket(found->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
    const int yes = 1;
    if (setsockopt(opened.number(), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) != 0 ||
        bind(opened.number(), found->ai_addr, found->ai_addrlen) != 0 || listen(opened.number(), SOMAXCONN) != 0) {
        const int fault = errno;
        throw std::system_error(fault, std::generic_category(),
                                "cannot listen on " + address + ", port " + std::to_string(port));
    }
    const Endpoint own = endpoint_of(opened.number(), getsockname);
    const std::string bound = own.address.data();
    return {std::move(opened), std::stoi(own.port.data()), bound.starts_with("127.") || bound == "::1",
            bound == "0.0.0.0" || bound == "::"};
}

std::string sender_named(const std::string& address) {
    constexpr std::size_t network_bytes = 8;
    constexpr std::size_t mapped_prefix_bytes = 12;
    std::array<char, INET6_ADDRSTRLEN> text{};
    in6_addr bytes{};
    if (inet_pton(AF_INET6, address.c_str(), &bytes) != 1) {
        return inet_pton(AF_INET, address.c_str(), &bytes) == 1 ? address : "";
    }
    if (IN6_IS_ADDR_V4MAPPED(&bytes)) {
        return inet_ntop(AF_INET, &bytes.s6_addr[mapped_prefix_bytes], text.data(), text.size());
    }
    std::fill_n(&bytes.s6_addr[network_bytes], network_bytes, 0);
    return inet_ntop(AF_INET6, &bytes, text.data(), text.size());
}

std::string sender_on(int socket) {
    return sender_named(endpoint_of(socket, getpeername).address.data());
}

bool has_lost_reader(int pipe) {
    pollfd watched{pipe, 0, 0};
    return poll(&watched, 1, 0) > 0;
}

bool has_input(int socket) {
    pollfd watched{socket, POLLIN, 0};
    return poll(&watched, 1, 0) > 0;
}

std::size_t allow_descriptors(std::size_t wanted) {
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = std::max(limit.rlim_cur, std::min<rlim_t>(wanted, limit.rlim_max));
    setrlimit(RLIMIT_NOFILE, &limit);
    return std::min<rlim_t>(wanted, limit.rlim_cur);
}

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

std::vector<std::string> reachable_addresses(std::vector<OwnAddress> own) {
    const auto unlikeliness = [](const OwnAddress& each) {
        return std::tuple(each.address.starts_with("169.254."), each.is_point_to_point, !each.has_default_route);
    };
    std::ranges::stable_sort(own, {}, unlikeliness);
    std::vector<std::string> addresses;
    for (const OwnAddress& each : own) {
        if (!each.address.starts_with("127.")) {
            addresses.push_back(each.address);
        }
    }
    return addresses;
}

} // namespace engine
