#include "game/server/rooms/room_limits.hpp"
#include "game/sim/sharing/board_link.hpp"
#include "tests/support/board/simulated_guests.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace hopstone::testing {
namespace {

using ::testing::HasSubstr;

class RoomApi : public ::testing::Test {
protected:
    static constexpr Jump hop{0, 0};

    int start() {
        EXPECT_EQ(room.ask("POST", "start", member).status, 200);
        return room.wait_for_round();
    }

    int try_code(const std::string& tried, const std::string& name = "Cy") {
        return board.ask("POST", "rooms/" + tried + "/guests", {}, nlohmann::json{{"name", name}}.dump()).status;
    }

    /// Begins a request for the next event, whose reply goes to `heard`.
    void listen(const std::string& token) {
        const std::string url = fmt::format("{}api/v1/rooms/{}/events?after={}", LocalBoard::site, code,
                                            room.events().back().at("n").get<int>());
        board.fetch_later({"GET", url, token}, [this](const engine::HttpReply& reply) {
            heard.push_back(nlohmann::json::parse(reply.body));
        });
    }

    std::vector<int> hearts() {
        const nlohmann::json flown = room.latest("flown");
        std::vector<int> all;
        for (const nlohmann::json& jump : flown.at("jumps")) {
            all.push_back(jump.at("hearts"));
        }
        return all;
    }

    void play_until_bo_is_out() {
        for (int round = 0; round < 3; ++round) {
            room.wait_for_round();
            room.jump(ann, best_jump_of(room.round_start()));
            room.jump(bo, hop);
        }
    }

    std::vector<nlohmann::json> heard;
    LocalBoard board{{.data_folder = {}, .address = LocalBoard::site}};
    std::string member = board.join("Host");
    BoardResponse opened = board.ask("POST", "rooms", member);
    std::string code = opened.body.at("code");
    SimulatedGuests room{board, code};
    SimulatedGuests::Seated ann = room.join("Ann");
    SimulatedGuests::Seated bo = room.join("Bo");
};

TEST_F(RoomApi, OnlyAMemberOpensOne) {
    EXPECT_EQ(opened.status, 201);
    EXPECT_EQ(opened.body.at("link"), std::string(LocalBoard::site) + "#room=" + code);
    EXPECT_EQ(board.ask("POST", "rooms").status, 401);
}

TEST_F(RoomApi, AGuestsTokenOpensNothingElse) {
    const std::string other = board.ask("POST", "rooms", member).body.at("code");
    EXPECT_EQ(board.ask("GET", "rooms/" + other + "/events", ann.token).status, 404);
    for (const char* route : {"scores", "me", "me/runs"}) {
        EXPECT_EQ(board.ask("GET", route, ann.token).status, 401);
    }
    EXPECT_EQ(board.ask("POST", "rooms", ann.token).status, 401);
    EXPECT_EQ(room.ask("GET", "events", board.join("Another member")).status, 404);
}

TEST_F(RoomApi, ANameIsTakenWhateverItsCaseAndStaysText) {
    EXPECT_EQ(try_code(code, " ANN "), 409);
    EXPECT_EQ(try_code(code, std::string(25, 'x')), 400);
    room.join("\"},<b>\\\x1b[2J");
    EXPECT_EQ(room.latest("guest").at("name"), "\"},<b>\\ [2J");
}

TEST_F(RoomApi, JoiningAgainWithTheSameTokenGivesTheSameSeatEvenOnceItIsLocked) {
    room.ask("PUT", "lock", member, {{"locked", true}});
    EXPECT_EQ(try_code(code), 423);
    const BoardResponse again = room.ask("POST", "guests", {}, {{"token", bo.token}});
    EXPECT_EQ(again.status, 200);
    EXPECT_EQ(again.body.at("id"), bo.id);
}

TEST_F(RoomApi, OnlyTheHostStartsLocksOrRemoves) {
    EXPECT_EQ(room.ask("POST", "start", ann.token).status, 403);
    EXPECT_EQ(room.ask("PUT", "lock", ann.token, {{"locked", true}}).status, 403);
    EXPECT_EQ(room.ask("DELETE", fmt::format("guests/{}", bo.id), ann.token).status, 403);
    EXPECT_EQ(room.ask("DELETE", fmt::format("guests/{}", bo.id), member).status, 200);
    EXPECT_THAT(room.ask("GET", "events", bo.token).body.at("error").get<std::string>(), HasSubstr("removed"));
}

TEST_F(RoomApi, ARequestWaitsForTheNextEventOrFor25Seconds) {
    listen(ann.token);
    board.pass(24.5);
    ASSERT_TRUE(heard.empty());
    board.pass(0.5);
    EXPECT_TRUE(heard.at(0).at("events").empty());
    listen(ann.token);
    room.join("Cy");
    EXPECT_EQ(heard.at(1).at("events").at(0).at("name"), "Cy");
}

TEST_F(RoomApi, NobodySeesAHoldUntilEveryoneHasJumped) {
    start();
    listen(bo.token);
    room.jump(ann, {0, 777});
    EXPECT_TRUE(heard.empty());
    EXPECT_THAT(room.events().dump(), ::testing::Not(HasSubstr("hold_ms")));
    room.jump(bo, hop);
    EXPECT_EQ(heard.at(0).at("events").at(0).at("jumps").at(0).at("hold_ms"), 777);
}

TEST_F(RoomApi, TheFirstJumpStandsAndSendingItAgainDoesNoHarm) {
    start();
    room.jump(ann, hop);
    EXPECT_EQ(room.jump(ann, best_jump_of(room.round_start())).status, 200);
    room.jump(bo, best_jump_of(room.round_start()));
    EXPECT_EQ(room.jump(ann, hop).status, 200);
    EXPECT_EQ(hearts(), (std::vector{2, 3}));
}

TEST_F(RoomApi, AJumpThatIsMalformedOrForAnotherRoundIsRefused) {
    start();
    const auto send = [&](const char* body) {
        return room.ask("POST", "jumps", ann.token, nlohmann::json::parse(body)).status;
    };
    EXPECT_EQ(send(R"({"round":2,"wait_ms":0,"hold_ms":500})"), 409);
    for (const char* body : {R"({"round":1,"wait_ms":-1,"hold_ms":500})", R"({"round":1,"wait_ms":9600,"hold_ms":500})",
                             R"({"round":1,"wait_ms":0})", R"({"round":25,"wait_ms":0,"hold_ms":5})",
                             R"({"round":1,"wait_ms":0,"hold_ms":18446744073709551615})", "[]"}) {
        EXPECT_EQ(send(body), 400) << body;
    }
}

TEST_F(RoomApi, AVanishedGuestDelaysARoundByItsClockAndTheGrace) {
    start();
    room.jump(ann, best_jump_of(room.round_start()));
    board.pass(10.25);
    ASSERT_TRUE(room.latest("flown").is_null());
    board.pass(0.25);
    EXPECT_EQ(hearts(), (std::vector{3, 2}));
}

TEST_F(RoomApi, ALatecomerIsAGhostWhomNoRoundWaitsForOnceItIsIdle) {
    start();
    const SimulatedGuests::Seated late = room.join("Cy");
    room.jump(late, best_jump_of(room.round_start()));
    room.jump(ann, hop);
    room.jump(bo, hop);
    EXPECT_EQ(hearts(), (std::vector{2, 2, 0}));
    for (const bool is_awaited : {true, false}) {
        const int round = room.wait_for_round();
        room.jump(ann, best_jump_of(room.round_start()));
        room.jump(bo, best_jump_of(room.round_start()));
        EXPECT_EQ(room.latest("flown").at("round") != round, is_awaited);
        board.pass(is_awaited ? 10.5 : 0);
    }
}

TEST_F(RoomApi, TheLastOneInWinsAndARematchKeepsTheTally) {
    start();
    play_until_bo_is_out();
    EXPECT_EQ(room.latest("over").at("winner"), ann.id);
    const std::int64_t last = room.events().back().at("n");
    EXPECT_EQ(start(), 1);
    const nlohmann::json started = room.events().at(0);
    EXPECT_GT(started.at("n"), last);
    EXPECT_EQ(started.at("guests").at(1).at("wins"), 1);
    EXPECT_EQ(started.at("guests").at(2).at("hearts"), 3);
}

TEST_F(RoomApi, AGameThatNobodyLosesEndsWithItsLastRound) {
    start();
    for (int round = 1; round <= most_rounds; ++round) {
        ASSERT_EQ(room.wait_for_round(), round);
        room.jump(ann, hop);
        room.jump(bo, hop);
    }
    EXPECT_FALSE(room.latest("over").is_null());
}

TEST_F(RoomApi, AnotherTakesOverFromAHostWhoLeavesOrFallsSilent) {
    board.pass(39);
    EXPECT_EQ(room.latest("host").at("id"), 1);
    board.pass(1);
    EXPECT_EQ(room.latest("host").at("id"), ann.id);
    room.ask("GET", "events", bo.token);
    room.ask("DELETE", fmt::format("guests/{}", ann.id), ann.token);
    EXPECT_EQ(room.ask("POST", "start", bo.token).status, 200);
}

TEST_F(RoomApi, AHostWhoComesBackHasTheRoomAgain) {
    board.pass(60);
    ASSERT_EQ(room.latest("host").at("id"), ann.id);
    room.ask("GET", "events", member);
    EXPECT_EQ(room.latest("host").at("id"), 1);
}

TEST_F(RoomApi, AServerThatStopsSaysSoInWords) {
    listen(ann.token);
    board.service->wind_down();
    EXPECT_THAT(heard.at(0).at("events").at(0).at("message").get<std::string>(), HasSubstr("restarted"));
    EXPECT_THAT(room.ask("GET", "events", bo.token).body.at("error").get<std::string>(), HasSubstr("restarted"));
}

TEST_F(RoomApi, ARoomThatNobodyListensToIsForgotten) {
    board.pass(599);
    EXPECT_EQ(room.ask("GET", "events", ann.token).status, 200);
    board.pass(601);
    EXPECT_EQ(room.ask("GET", "events", ann.token).status, 404);
}

TEST_F(RoomApi, AWrongTokenDoesNotTellWhichCodesAreInUse) {
    const std::string token(64, 'a');
    EXPECT_EQ(room.ask("GET", "events", token).body, board.ask("GET", "rooms/AAAA/events", token).body);
    EXPECT_EQ(room.ask("GET", "events").body, board.ask("GET", "rooms/AAAA/events").body);
}

TEST_F(RoomApi, GuessingIsStoppedButNotTheClassBehindTheSameAddress) {
    const std::string classroom = board.sender;
    for (const std::string& sender : {classroom, std::string("192.0.2.99")}) {
        board.sender = sender;
        for (int guess = 0; guess < 40; ++guess) {
            ASSERT_EQ(try_code(fmt::format("A{:03}", guess)), 404);
        }
        EXPECT_EQ(try_code("AAAA"), 429);
        EXPECT_EQ(try_code(code), sender == classroom ? 201 : 429);
    }
}

TEST_F(RoomApi, AClassThatScansAnOldCodeIsNotCountedAsGuessing) {
    board.sender = "192.0.2.99";
    for (int pupil = 0; pupil < 100; ++pupil) {
        ASSERT_EQ(try_code("AAAA"), 404);
    }
    EXPECT_EQ(try_code(code), 201);
}

TEST_F(RoomApi, ItHasAHundredPlayersAndAHundredAndTwentyGuests) {
    for (int guest = 2; guest < 100; ++guest) {
        room.join(std::to_string(guest));
    }
    EXPECT_EQ(try_code(code), 507);
    for (int guest = 101; guest <= 120; ++guest) {
        EXPECT_EQ(room.ask("POST", "guests", {}, {{"name", std::to_string(guest)}, {"watch", true}}).status,
                  guest < 120 ? 201 : 507);
    }
}

TEST_F(RoomApi, AGuestsFifthWaitingRequestAnswersTheirFirst) {
    for (int request = 0; request < 5; ++request) {
        listen(ann.token);
    }
    EXPECT_EQ(heard.size(), 1U);
}

TEST_F(RoomApi, EndlessChangesAreRefusedUntilTheNextGame) {
    int status = 200;
    for (int change = 0; change < 1000 && status == 200; ++change) {
        status = room.ask("PUT", "me", bo.token, {{"watch", change % 2 == 0}}).status;
    }
    EXPECT_EQ(status, 429);
    start();
    EXPECT_EQ(try_code(code), 201);
}

TEST_F(RoomApi, AMemberAndAServerEachOpenOnlySoMany) {
    std::map<int, int> statuses;
    for (const char* name : {"W", "X", "Y", "Z"}) {
        const std::string token = board.join(name);
        for (int attempt = 0; attempt < 61; ++attempt) {
            ++statuses[board.ask("POST", "rooms", token).status];
        }
    }
    EXPECT_EQ(statuses, (std::map<int, int>{{201, 199}, {429, 3}, {503, 42}}));
}

} // namespace
} // namespace hopstone::testing
