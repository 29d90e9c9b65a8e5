#pragma once

#include "engine/core/http.hpp"
#include "game/server/board_service.hpp"
#include "tests/support/fake_clock.hpp"
#include "tests/support/scratch.hpp"

#include <future>
#include <nlohmann/json.hpp>

namespace hopstone::testing {

struct BoardResponse { // NOLINT(bugprone-exception-escape): the JSON library allocates as it frees a value.
    int status = 0;
    nlohmann::json body;
    int retry_after = 0;
};

/// The name and score of each row of a table, as in "Ann 12".
std::vector<std::string> names_and_scores(const BoardResponse& said);

/// A board's routes with no socket and no threads, on a clock of their own.
class LocalBoard {
public:
    static constexpr const char* invite = "come in";
    static constexpr const char* site = "https://board.example/hop/";

    /// `stored` is the content of a board.db to begin with.
    explicit LocalBoard(BoardOptions options = {}, const std::string& stored = {});

    /// `target` is a path, perhaps with a query.
    engine::Response respond_to(const std::string& method, const std::string& target, const std::string& token = {},
                                const std::string& body = {});
    /// The same under /api/v1/, read as JSON.
    BoardResponse ask(const std::string& method, const std::string& route, const std::string& token = {},
                      const std::string& body = {});
    BoardResponse try_to_join(const std::string& name, const std::string& given_invite = invite);
    /// Returns the token.
    std::string join(const std::string& name);
    BoardResponse send(const std::string& token, const Replay& run);
    /// For a game, to which it is at `site`.
    engine::HttpReply fetch(const engine::HttpRequest& request);
    /// The same for a request that may wait.
    void fetch_later(const engine::HttpRequest& request, const engine::ReplyHandler& take_reply);
    /// Moves on the stopwatch of rooms and rate limits.
    void pass(double seconds);

    Scratch folder;
    FakeClock clock;
    std::string sender = "192.0.2.1";
    std::map<std::string, std::string, std::less<>> headers;
    std::optional<BoardService> service;

private:
    void begin(const std::string& method, const std::string& target, const std::string& token, const std::string& body,
               const engine::Respond& respond);

    double seconds_passed_ = 0;
};

template <typename Value> std::shared_future<Value> already(Value value) {
    std::promise<Value> promise;
    promise.set_value(std::move(value));
    return promise.get_future().share();
}

} // namespace hopstone::testing
