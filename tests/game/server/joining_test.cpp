#include "game/server/tables/board_file.hpp"
#include "tests/game/server/routes_fixture.hpp"

#include <SQLiteCpp/Database.h>

namespace hopstone::testing {

namespace {

void guess_invites(LocalBoard& board, int count) {
    for (int guess = 0; guess < count; ++guess) {
        ASSERT_EQ(board.try_to_join("Guesser", "guess " + std::to_string(guess)).status, 403);
    }
}

TEST_F(BoardApi, LetAClassInAfterItHasTriedAnOldLink) {
    for (int pupil = 0; pupil < 200; ++pupil) {
        ASSERT_EQ(board.try_to_join("Pupil " + std::to_string(pupil), "last year's").status, 403);
    }
    EXPECT_EQ(board.try_to_join("Cy").status, 201);
}

TEST_F(BoardApi, MakeGuessersOfAChosenInviteWait) {
    // It has the length and letters of a random one.
    const std::string chosen = "grandmasbestcake";
    set_invite(*open_board(board.folder.path()), chosen);
    guess_invites(board, 50);
    board.headers["x-real-ip"] = "198.51.100.1";
    const BoardResponse barred = board.try_to_join("Cy", chosen);
    EXPECT_EQ(barred.status, 429);
    EXPECT_EQ(barred.retry_after, 30);
    const std::string guesser = std::exchange(board.sender, "192.0.2.2");
    EXPECT_EQ(board.try_to_join("Cy", chosen).status, 201);
    board.sender = guesser;
    board.clock.time += 30;
    EXPECT_EQ(board.try_to_join("Di", chosen).status, 201);
}

TEST_F(BoardApi, NeverMakeTheRightRandomInviteWait) {
    const auto file = open_board(board.folder.path());
    set_random_invite(*file);
    guess_invites(board, 50);
    EXPECT_EQ(board.try_to_join("Cy", "one more guess").status, 429);
    EXPECT_EQ(board.try_to_join("Cy", invite_of(*file)).status, 201);
}

TEST(BoardBehindAProxy, TellsPlayersApartByTheProxysWord) {
    LocalBoard board({.data_folder = {}, .is_behind_proxy = true});
    board.headers["x-real-ip"] = "2001:db8::1";
    guess_invites(board, 50);
    board.headers["x-real-ip"] = "2001:db8::ffff";
    EXPECT_EQ(board.try_to_join("Ann").status, 429);
    board.headers["x-real-ip"] = "2001:db8:0:1::1";
    EXPECT_EQ(board.try_to_join("Ann").status, 201);
}

TEST_F(BoardApi, GiveTheSamePlayerToASecondTryAtJoining) {
    const auto join = [&](const std::string& token) {
        return board.ask("POST", "players", {},
                         nlohmann::json{{"name", "Cy"}, {"invite", LocalBoard::invite}, {"token", token}}.dump());
    };
    const BoardResponse first = join(std::string(64, 'a'));
    const BoardResponse second = join(std::string(64, 'a'));
    EXPECT_EQ(first.status, 201);
    EXPECT_EQ(second.status, 200);
    EXPECT_EQ(second.body, first.body);
    EXPECT_EQ(join(std::string(64, 'b')).status, 409);
    EXPECT_EQ(join("short").status, 400);
}

TEST_F(BoardApi, LetOnlyTheDeviceThatUsedALinkTryItAgain) {
    const std::string link = board.ask("POST", "me/devices", ann).body["token"];
    const auto use = [&](const std::string& asked) {
        return board.ask("POST", "me/token", link, nlohmann::json{{"token", asked}}.dump());
    };
    EXPECT_EQ(use(bo).status, 400);
    EXPECT_EQ(use(std::string(64, 'a')).status, 201);
    EXPECT_EQ(use(std::string(64, 'a')).body["name"], "Ann");
    EXPECT_EQ(use(std::string(64, 'b')).status, 401);
}

TEST_F(BoardApi, RefuseANameThatReadsAsAnId) {
    for (const char* name : {"#1", " # 1", "\uff03\uff11", "#\u200b007", "#99999999999999999999999"}) {
        EXPECT_EQ(board.try_to_join(name).status, 400) << name;
        EXPECT_EQ(board.ask("PUT", "me/name", bo, nlohmann::json{{"name", name}}.dump()).status, 400) << name;
    }
    for (const char* name : {"#", "1", "#1 fan"}) {
        EXPECT_EQ(board.try_to_join(name).status, 201) << name;
    }
}

} // namespace

} // namespace hopstone::testing
