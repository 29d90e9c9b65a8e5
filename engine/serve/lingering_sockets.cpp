#include "engine/serve/lingering_sockets.hpp"

namespace engine {
namespace {

constexpr std::size_t most_held = 64;
constexpr std::size_t most_dropped_at_once = std::size_t{4} * 1024 * 1024;
constexpr std::chrono::seconds longest_hold{2};

} // namespace

void LingeringSockets::hold(int socket) {
    if (held_.size() < most_held) {
        held_.push_back({duplicate_socket(socket), std::chrono::steady_clock::now() + longest_hold});
    }
}

void LingeringSockets::drain() {
    held_.remove_if([now = std::chrono::steady_clock::now()](const Held& held) {
        const bool is_open = drop_input(held.socket.number(), most_dropped_at_once);
        return !is_open || now > held.until;
    });
}

} // namespace engine
