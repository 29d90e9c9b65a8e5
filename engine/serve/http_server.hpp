#pragma once

#include "engine/serve/connection_state.hpp"
#include "engine/serve/sockets.hpp"

#include <memory>

namespace engine {

/// Serves HTTP/1.1 on the thread that calls run().
class HttpServer {
public:
    HttpServer(Listener listener, Service& service, const ServerLimits& limits = {});
    ~HttpServer();

    /// Until stop(), and then until the service has answered all that it was asked.
    void run();
    /// Safe in any thread, and in a signal handler.
    void stop();

private:
    class Loop;
    std::unique_ptr<Loop> loop_;
};

} // namespace engine
