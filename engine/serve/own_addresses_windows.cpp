#include "engine/serve/own_addresses.hpp"

#include <array>
#include <ws2tcpip.h>

// This needs Winsock's types first.
#include <iphlpapi.h>

namespace engine {
namespace {

/// The first element starts a linked list, which the others only make room for. Empty if Windows refuses.
std::vector<IP_ADAPTER_ADDRESSES> list_adapters() {
    std::vector<IP_ADAPTER_ADDRESSES> adapters;
    ULONG bytes = 0;
    ULONG result = ERROR_BUFFER_OVERFLOW;
    while (result == ERROR_BUFFER_OVERFLOW) {
        adapters.resize(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
        result = GetAdaptersAddresses(AF_INET, GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_DNS_SERVER, nullptr,
                                      adapters.data(), &bytes);
    }
    if (result != NO_ERROR) {
        adapters.clear();
    }
    return adapters;
}

bool is_vpn(const IP_ADAPTER_ADDRESSES& adapter) {
    return adapter.IfType == IF_TYPE_PPP || adapter.IfType == IF_TYPE_TUNNEL || adapter.IfType == IF_TYPE_PROP_VIRTUAL;
}

} // namespace

std::vector<OwnAddress> own_addresses() {
    const std::vector<IP_ADAPTER_ADDRESSES> adapters = list_adapters();
    std::vector<OwnAddress> own;
    for (const auto* adapter = adapters.empty() ? nullptr : adapters.data(); adapter != nullptr;
         adapter = adapter->Next) {
        if (adapter->OperStatus != IfOperStatusUp) {
            continue;
        }
        for (const auto* each = adapter->FirstUnicastAddress; each != nullptr; each = each->Next) {
            std::array<char, INET_ADDRSTRLEN> text{};
            auto* address = reinterpret_cast<sockaddr_in*>(each->Address.lpSockaddr);
            inet_ntop(AF_INET, &address->sin_addr, text.data(), text.size());
            own.push_back({text.data(), adapter->FirstGatewayAddress != nullptr, is_vpn(*adapter)});
        }
    }
    return own;
}

} // namespace engine
