#pragma once

#include "engine/core/http.hpp"

#include <atomic>
#include <list>
#include <thread>

namespace engine {

/// Gives each request a thread. Its destructor calls off those that are still waiting.
class HttpClient {
public:
    /// `take_reply` is called on the request's own thread.
    void send(HttpRequest request, ReplyHandler take_reply);

private:
    struct Transfer {
        std::atomic<bool> is_done = false;
        std::jthread thread;
    };

    std::list<Transfer> transfers_;
};

} // namespace engine
