#include "engine/serve/sockets.hpp"

#include "engine/core/error.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <tuple>

#ifdef _WIN32
#include <ws2tcpip.h>
#else
#include <arpa/inet.h>
#include <netdb.h>
#endif

namespace engine {
namespace {

/// Windows has a wider type for a socket, though its numbers fit an int.
using NativeSocket = decltype(socket(0, 0, 0));

struct Endpoint {
    std::array<char, NI_MAXHOST> address{};
    std::array<char, NI_MAXSERV> port{};
};

/// `ask` is getsockname() or getpeername().
Endpoint endpoint_of(int socket, int (*ask)(NativeSocket, sockaddr*, socklen_t*)) {
    sockaddr_storage storage{};
    socklen_t size = sizeof storage;
    auto* address = reinterpret_cast<sockaddr*>(&storage);
    Endpoint found;
    if (ask(static_cast<NativeSocket>(socket), address, &size) == 0) {
        getnameinfo(address, size, found.address.data(), NI_MAXHOST, found.port.data(), NI_MAXSERV,
                    NI_NUMERICHOST | NI_NUMERICSERV);
    }
    return found;
}

} // namespace

Listener listen_on(const std::string& address, int port) {
    start_sockets();
    addrinfo wanted{};
    wanted.ai_socktype = SOCK_STREAM;
    addrinfo* found = nullptr;
    if (const int fault = getaddrinfo(address.c_str(), std::to_string(port).c_str(), &wanted, &found); fault != 0) {
        throw BadInput("cannot listen on '" + address + "': " + gai_strerror(fault));
    }
    const std::unique_ptr<addrinfo, decltype(&freeaddrinfo)> owner(found, freeaddrinfo);
    Socket opened = open_for_listening(found->ai_family);
    const auto native = static_cast<NativeSocket>(opened.number());
    // NOLINTNEXTLINE(readability-redundant-casting): on Windows the two types differ.
    const auto address_size = static_cast<socklen_t>(found->ai_addrlen);
    if (opened.number() < 0 || bind(native, found->ai_addr, address_size) != 0 || listen(native, SOMAXCONN) != 0) {
        const std::error_code fault = last_socket_error();
        throw std::system_error(fault, "cannot listen on " + address + ", port " + std::to_string(port));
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
