#pragma once

#include <cstddef>
#include <functional>
#include <string>

namespace engine {

struct HttpRequest {
    std::string method;
    /// An http or https address.
    std::string url;
    /// Sent as a bearer token, unless it is empty.
    std::string token{};
    std::string body{};
};

struct HttpReply {
    /// 0 if no whole reply came, and then the body says why.
    int status = 0;
    std::string body{};
    /// In seconds, and 0 if the server named no wait.
    int retry_after = 0;
};

using ReplyHandler = std::function<void(HttpReply)>;

inline constexpr std::size_t longest_reply = std::size_t{1024} * 1024;
inline constexpr int connect_timeout_s = 10;
inline constexpr int reply_timeout_s = 120;

} // namespace engine
