#pragma once

#include "engine/serve/system_socket.hpp"

#include <chrono>
#include <list>

namespace engine {

/// Closing a socket that has unread input resets it, and the sender may then never see why it was
/// refused. This keeps such sockets open a little longer, and throws their input away.
class LingeringSockets {
public:
    void hold(int socket);
    /// Call every few milliseconds while there are any.
    void drain();
    [[nodiscard]] bool empty() const { return held_.empty(); }

private:
    struct Held {
        Socket socket;
        std::chrono::steady_clock::time_point until;
    };

    std::list<Held> held_;
};

} // namespace engine
