#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace engine {

struct Request {
    std::string method;
    /// Decoded, as the query's values are.
    std::string path;
    std::map<std::string, std::string, std::less<>> query{};
    /// By their names in lower case.
    std::map<std::string, std::string, std::less<>> headers{};
    /// The address that it came from. Of IPv6, only the network, since each has as many addresses as it likes.
    std::string sender{};
    std::string body{};
};

struct Response {
    int status = 200;
    std::string body{};
    std::vector<std::pair<std::string, std::string>> headers{};
    /// The path of a file to send in place of the body, or empty.
    std::string file{};
    /// Also sent in place of the body: a long one that many responses share.
    std::shared_ptr<const std::string> shared_body{};
};

/// Must be called once, from any thread.
using Respond = std::function<void(Response)>;

/// What a server serves. All its calls come from one thread, and none may wait.
class Service {
public:
    struct Admission {
        std::optional<Response> refusal{};
        std::size_t longest_body = 0;
    };

    virtual ~Service() = default;

    /// Is asked before any of the body is read.
    virtual Admission admit(const Request& request) = 0;
    virtual void answer(Request request, Respond respond) = 0;
    /// Words one of the server's own refusals.
    [[nodiscard]] virtual Response refusal(int status, const std::string& cause) const = 0;
    /// Is called a few times a second, for work that no request asks for.
    virtual void tick() = 0;
    /// The server is stopping, so the service must answer every open request soon.
    virtual void wind_down() = 0;
};

} // namespace engine
