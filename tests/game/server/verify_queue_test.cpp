#include "game/server/checks/refusal.hpp"
#include "tests/game/server/routes_fixture.hpp"

namespace hopstone::testing {

namespace {

using ::testing::ElementsAre;

/// Requests that are all made before the board does any work.
class BusyBoard : public BoardApi {
protected:
    void begin(const std::string& method, const std::string& route, const std::string& token,
               const std::string& body = {}) {
        service.answer({.method = method,
                        .path = "/api/v1/" + route,
                        .headers = {{"authorization", "bearer " + token}},
                        .body = body},
                       [this, who = token == ann ? "ann " : "other "](const engine::Response& reply) {
                           order.push_back(who + std::to_string(reply.status));
                       });
    }

    /// Returns how many slices of work it took.
    int work_until_answered(std::size_t count) {
        int slices = 0;
        while (order.size() < count && service.executor().work()) {
            ++slices;
        }
        return slices;
    }

    void TearDown() override {
        service.wind_down();
        service.executor().finish_all();
    }

    BoardService& service = board.service.value();
    std::vector<std::string> order;
};

TEST_F(BusyBoard, ReadsAndVerifiesShortRunsWhileLongOnesAreInHand) {
    const std::string long_one = replay_text(daily_of(today(), 25));
    for (int sent = 0; sent < 9; ++sent) {
        begin("POST", "runs", ann, long_one);
    }
    begin("POST", "runs", bo, replay_text(daily_of(today(), 1)));
    begin("GET", "scores", bo);
    work_until_answered(3);
    EXPECT_THAT(order, ElementsAre("ann 429", "other 200", "other 201"));
    service.wind_down();
    service.executor().finish_all();
    EXPECT_EQ(std::ranges::count(order, "ann 503"), 8);
}

TEST_F(BusyBoard, GivesATurnToOnePlayerAmongAHundred) {
    const std::string long_one = challenge_text(challenge_of(daily_of(today(), 12)));
    std::vector<std::string> tokens(100);
    for (std::size_t member = 0; member < tokens.size(); ++member) {
        tokens[member] = board.join("Member " + std::to_string(member));
    }
    for (const std::string& token : tokens) {
        for (int sent = 0; sent < 8; ++sent) {
            begin("POST", "runs", token, long_one);
        }
    }
    begin("POST", "runs", ann, replay_text(daily_of(today(), 1)));
    work_until_answered(1);
    EXPECT_THAT(order, ElementsAre("ann 201"));
}

TEST_F(BusyBoard, DoesNotPlayAKnownRunAgain) {
    const Replay run = run_of(1, 5);
    begin("POST", "runs", ann, replay_text(run));
    EXPECT_GT(work_until_answered(1), 5);
    for (const std::string& text : {replay_text(run), challenge_text(challenge_of(run))}) {
        service.executor().finish_all();
        begin("POST", "runs", ann, text);
        EXPECT_EQ(work_until_answered(order.size() + 1), 1);
    }
    EXPECT_THAT(order, ElementsAre("ann 201", "ann 200", "ann 200"));
}

TEST(VerifyQueue, ReachesEveryPlayerWhenMoreWaitThanItBegins) {
    VerifyQueue queue;
    std::vector<std::int64_t> finished;
    std::vector<std::int64_t> wanted;
    for (int round = 0; round < 2; ++round) {
        for (std::int64_t player = 1; player <= 300; ++player) {
            queue.require_room_for(player, 300);
            queue.add(player, {300, [&finished, player] {
                                   finished.push_back(player);
                                   return true;
                               }});
            wanted.push_back(player);
        }
    }
    while (queue.work()) {
    }
    EXPECT_EQ(finished, wanted);
}

TEST(VerifyQueue, KeepsRoomForAChallengeWhenReplaysFillIt) {
    VerifyQueue queue;
    for (std::int64_t player = 1; player <= 16; ++player) {
        queue.add(player, {board_limits::run_bytes, [] { return true; }});
    }
    EXPECT_THROW(queue.require_room_for(17, board_limits::run_bytes), Refusal);
    EXPECT_NO_THROW(queue.require_room_for(17, 300));
    queue.work();
    EXPECT_NO_THROW(queue.require_room_for(17, board_limits::run_bytes));
}

} // namespace

} // namespace hopstone::testing
