#include "engine/serve/lingering_sockets.hpp"

#include <cerrno>
#include <sys/socket.h>
#include <unistd.h>

namespace engine {
namespace {

constexpr std::size_t most_held = 64;
constexpr std::size_t most_dropped_at_once = std::size_t{4} * 1024 * 1024;
constexpr std::chrono::seconds longest_hold{2};

} // namespace

void LingeringSockets::hold(int socket) {
    if (held_.size() < most_held) {
        held_.push_back({Descriptor(dup(socket)), std::chrono::steady_clock::now() + longest_hold});
    }
}

void LingeringSockets::drain() {
    held_.remove_if([now = std::chrono::steady_clock::now()](const Held& held) {
        // With MSG_TRUNC, TCP drops the bytes without copying them.
        const ssize_t dropped = recv(held.socket.number(), nullptr, most_dropped_at_once, MSG_TRUNC | MSG_DONTWAIT);
        const bool has_ended = dropped == 0 || (dropped < 0 && errno != EAGAIN);
        return has_ended || now > held.until;
    });
}

} // namespace engine
