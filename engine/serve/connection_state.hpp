#pragma once

#include "engine/serve/service.hpp"

#include <chrono>
#include <cstdint>

namespace engine {

struct ServerLimits {
    /// Fewer, if the system allows too few open files.
    std::size_t connections = 2048;
    /// A browser opens six, and a school has one address. It does not apply on loopback, where all may come through
    /// one proxy.
    std::size_t connections_from_one_address = 1536;
    /// At either limit, a connection that has had no request for this long gives way to a new one.
    std::chrono::milliseconds idle_after = std::chrono::milliseconds(250);
    std::size_t header_bytes = 8192;
    /// The total size of all the bodies that are being read at once.
    std::size_t buffered_bytes = std::size_t{32} * 1024 * 1024;
    /// The time allowed for a whole request, from the connection's start or the last response.
    std::chrono::milliseconds to_ask = std::chrono::seconds(20);
    std::chrono::milliseconds to_read_answer = std::chrono::seconds(120);
};

/// One connection, and the request that it is at.
struct ConnectionState {
    enum class Step : std::uint8_t { awaiting_head, reading_body, awaiting_service, responding, closing };

    int socket = -1;
    std::string sender{};
    /// When the timeout began: as the connection opened, or as the latest response began or ended.
    std::chrono::steady_clock::time_point since{};
    Step step = Step::awaiting_head;
    Request request{};
    std::size_t longest_body = 0;
    std::size_t bytes_received = 0;
    std::optional<Response> response{};
};

} // namespace engine
