#include "engine/core/text.hpp"
#include "game/features/rooms/client/room_reply.hpp"
#include "tests/support/game/room_game.hpp"

#include <gmock/gmock.h>

namespace hopstone::testing {
namespace {

class InARoom : public ::testing::Test {
protected:
    void SetUp() override {
        room.join("Bo");
        start_game();
    }

    void start_game() {
        session = std::make_unique<Session>(folder.path());
        session->frame_time = [] { return 50.0; };
        connect(*session, board);
        go(route::Title{});
    }

    void go(const Route& route) const {
        session->game.go(route);
        session->settle();
    }

    void enter(const std::string& text) const {
        session->type(text);
        session->tap("return");
        session->settle();
    }

    void join() const {
        go(route::Pasted{link});
        enter("Ann");
    }

    void begin_round() {
        room.ask("POST", "start", member);
        session->run_until("room_round");
    }

    void play_round(Millis own_hold, Millis others_hold) {
        room.jump(room.seated.front(), {0, others_hold});
        session->hold("mouse_left", own_hold);
        session->run_until("room_flown");
        session->frame();
    }

    Millis best_hold() { return best_jump_of(room.round_start()).hold; }

    LocalBoard board;
    std::string member = board.join("Host");
    std::string code = board.ask("POST", "rooms", member).body.at("code");
    std::string link = link_text({.site = LocalBoard::site, .room = code});
    SimulatedGuests room{board, code};
    Scratch folder;
    std::unique_ptr<Session> session;
};

TEST_F(InARoom, FromItsLinkToItsLobbyIsANameAndOnePress) {
    join();
    EXPECT_EQ(session->screen(), "room");
    EXPECT_TRUE(session->shows("Waiting for Host to start"));
    EXPECT_TRUE(session->shows("2 players"));
}

TEST_F(InARoom, ANameThatIsTakenCanBeChanged) {
    go(route::Pasted{link});
    enter("bo");
    EXPECT_TRUE(session->shows("has that name"));
    session->use("back");
    enter("b");
    EXPECT_EQ(session->screen(), "room");
}

TEST_F(InARoom, TheHoldIsSentAsItWasTimedAndTheStandingsWaitForTheFlights) {
    join();
    begin_round();
    room.jump(room.seated.front(), {0, 0});
    const Millis hold = best_hold();
    session->hold("space", hold);
    session->run_for(300);
    EXPECT_EQ(room.latest("flown").at("jumps").at(1).at("hold_ms"), hold);
    EXPECT_THAT(session->menu().find("panel")->children.at(0).children.at(0).children.at(0).label,
                ::testing::HasSubstr("Bo: hearts 3"));
    session->run_until("room_flown");
    session->frame();
    EXPECT_THAT(session->menu().find("panel")->children.at(0).children.at(0).children.at(1).label,
                ::testing::HasSubstr("Bo: hearts 2"));
}

TEST_F(InARoom, ATouchCountsFromTheRoundsFirstMoment) {
    session->pointer_device = Device::touch;
    join();
    begin_round();
    play_round(600, 0);
    session->run_until("room_round");
    play_round(600, 0);
    EXPECT_EQ(session->host.count("launch"), 2);
}

TEST_F(InARoom, AMissIsToldToTheMillisecond) {
    join();
    begin_round();
    play_round(JumpSolver(room.round_start()).window(0).value().last + 40, 0);
    EXPECT_TRUE(session->shows("40 ms long"));
}

TEST_F(InARoom, AHoldThatOutlastsTheClockIsNoJump) {
    join();
    begin_round();
    session->run_for(7500);
    play_round(best_hold(), best_hold());
    EXPECT_EQ(session->host.count("launch"), 0);
    EXPECT_TRUE(session->shows("No jump"));
}

TEST_F(InARoom, APhoneThatSleptIntoARoundIsNotOfferedTimeThatTheServerWillNotGive) {
    join();
    room.ask("POST", "start", member);
    session->settle();
    room.wait_for_round();
    session->watcher = nullptr;
    board.pass(9);
    session->now += 11500;
    session->settle();
    EXPECT_TRUE(session->shows("Time is up"));
}

TEST_F(InARoom, ItSaysWhoWentOutAndWhoWon) {
    join();
    begin_round();
    for (int round = 1; round <= 3; ++round) {
        play_round(best_hold(), 0);
        EXPECT_EQ(session->shows("Out: Bo"), round == 3);
        session->run_until(round < 3 ? "room_round" : "room_over");
    }
    session->settle();
    EXPECT_TRUE(session->shows("Ann wins"));
    EXPECT_TRUE(session->shows("Wins so far: Ann 1"));
    EXPECT_TRUE(session->table(tables::endless).empty());
}

TEST_F(InARoom, AReloadGetsTheSameSeatAndNoSecondJump) {
    join();
    begin_round();
    session->hold("mouse_left", 600);
    session->run_for(200);
    const std::string id = session->host.last("room_joined", "id");
    start_game();
    go(route::Pasted{link});
    EXPECT_EQ(session->host.last("room_joined", "id"), id);
    EXPECT_TRUE(session->shows("Your jump is in"));
}

TEST_F(InARoom, AGuestIsToldWhenTheServerStops) {
    join();
    board.service->wind_down();
    session->settle();
    EXPECT_TRUE(session->shows("server was stopped"));
    session->use("back");
    EXPECT_EQ(session->screen(), "title");
}

TEST_F(InARoom, AGuestIsToldWhenTheServerFallsSilent) {
    join();
    session->host.network = [](const engine::HttpRequest&) { return already(engine::HttpReply{.body = "refused"}); };
    session->run_for(10000);
    EXPECT_TRUE(session->shows("No word from the room"));
}

TEST_F(InARoom, AGuestWhoIsRemovedIsToldSo) {
    join();
    room.ask("DELETE", "guests/" + session->host.last("room_joined", "id"), member);
    session->settle();
    EXPECT_TRUE(session->shows("has removed you"));
}

TEST_F(InARoom, LeavingIsAskedFirstAndGivesUpTheSeat) {
    join();
    session->tap("escape");
    session->settle();
    EXPECT_TRUE(room.latest("left").is_null());
    session->use("leave");
    EXPECT_FALSE(room.latest("left").is_null());
    go(route::JoinRoom{});
    EXPECT_EQ(session->screen(), "text_entry");
}

TEST_F(InARoom, AMemberOpensOneInTwoPressesAndCanOnlyWatch) {
    go(route::Pasted{link_text({.site = LocalBoard::site, .invite = LocalBoard::invite})});
    enter("Cy");
    go(route::Title{});
    session->use("together");
    session->use("host");
    SimulatedGuests guests(board, session->host.last("room_joined", "code"));
    guests.join("Di");
    session->use("playing");
    session->use("start");
    guests.wait_for_round();
    guests.jump(guests.seated.front(), {0, 0});
    EXPECT_EQ(guests.latest("flown").at("jumps").size(), 1U);
}

TEST_F(InARoom, AMemberJoinsByItsLetters) {
    go(route::Pasted{link_text({.site = LocalBoard::site, .invite = LocalBoard::invite})});
    enter("Cy");
    go(route::CodeEntry{});
    enter(engine::lower_case(code));
    enter("");
    EXPECT_EQ(room.latest("guest").at("name"), "Cy");
}

TEST_F(InARoom, WithNoBoardAndNoServerHostSaysWhatIsNeeded) {
    go(route::HostRoom{});
    EXPECT_TRUE(session->shows("Hosting needs a board"));
}

TEST(RoomReplies, TheFuzzersSampleIsReadWhole) {
    EXPECT_EQ(read_room_reply({200, contents_of(SOURCE_DIR "/tests/fixtures/short/room-events.json")}).events.size(),
              5U);
}

TEST(RoomReplies, WhatNoRoomWouldSayIsNoAnswer) {
    const auto events = [](const std::string& event) {
        return R"({"left_ms":0,"jumped":false,"events":[)" + event + "]}";
    };
    for (const std::string& body :
         {std::string("<html>Sign in</html>"), std::string(R"({"code":"<b>","id":1})"),
          events(R"({"n":1,"type":"round","round":1,"course":"format = 2"})"),
          events(R"({"n":1,"type":"flown","round":1,"jumps":[{"id":1,"result":"landed","hearts":9}]})")}) {
        EXPECT_EQ(read_room_reply({200, body}).status, 0) << body;
    }
    EXPECT_EQ(read_room_reply({200, events(R"({"n":1,"type":"from_a_newer_server"})")}).events.size(), 1U);
}

} // namespace
} // namespace hopstone::testing
