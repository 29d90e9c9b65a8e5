#pragma once

#include "engine/core/http.hpp"

#include <atomic>
#include <list>
#include <stop_token>
#include <thread>

namespace engine {

/// Waits for the reply, or until it is stopped. Certificates are checked against the system's, and no
/// redirect is followed, so a token goes only to the address that it was meant for.
HttpReply fetch(const HttpRequest& request, const std::stop_token& stop);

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
