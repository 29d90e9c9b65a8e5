#include "engine/serve/system_socket.hpp"

#include <array>
#include <winsock2.h>

namespace engine {
namespace {

Socket without_blocking(SOCKET native) {
    Socket opened(static_cast<int>(native));
    if (opened.number() >= 0) {
        u_long yes = 1;
        ioctlsocket(native, static_cast<long>(FIONBIO), &yes);
    }
    return opened;
}

} // namespace

void start_sockets() {
    static WSADATA details{};
    static const int fault = WSAStartup(MAKEWORD(2, 2), &details);
    if (fault != 0) {
        throw std::system_error(fault, std::system_category(), "Winsock cannot start");
    }
}

void close_socket(int socket) {
    closesocket(static_cast<SOCKET>(socket));
}

// Windows frees a port at once. Its SO_REUSEADDR would take one that another server still has.
Socket open_for_listening(int address_family) {
    return without_blocking(socket(address_family, SOCK_STREAM, 0));
}

Socket duplicate_socket(int socket) {
    WSAPROTOCOL_INFOW shared{};
    if (WSADuplicateSocketW(static_cast<SOCKET>(socket), GetCurrentProcessId(), &shared) != 0) {
        return Socket(-1);
    }
    return without_blocking(
        WSASocketW(FROM_PROTOCOL_INFO, FROM_PROTOCOL_INFO, FROM_PROTOCOL_INFO, &shared, 0, WSA_FLAG_OVERLAPPED));
}

std::error_code last_socket_error() {
    return {WSAGetLastError(), std::system_category()};
}

bool has_input(int socket) {
    WSAPOLLFD watched{static_cast<SOCKET>(socket), POLLRDNORM, 0};
    return WSAPoll(&watched, 1, 0) > 0;
}

bool drop_input(int socket, std::size_t most_bytes) {
    std::array<char, 16384> bytes{};
    for (std::size_t dropped = 0; dropped < most_bytes; dropped += bytes.size()) {
        const int count = recv(static_cast<SOCKET>(socket), bytes.data(), static_cast<int>(bytes.size()), 0);
        if (count <= 0) {
            return count < 0 && WSAGetLastError() == WSAEWOULDBLOCK;
        }
    }
    return true;
}

} // namespace engine
