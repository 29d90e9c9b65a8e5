#pragma once

#include "engine/core/http.hpp"

#include <future>
#include <list>
#include <thread>

namespace engine {

/// Gives each request a thread. When it goes, it calls off those that are still waiting.
class HttpClient {
public:
    std::shared_future<HttpReply> send(HttpRequest request);

private:
    struct Transfer {
        std::shared_future<HttpReply> reply;
        std::jthread thread;
    };

    std::list<Transfer> transfers_;
};

} // namespace engine
