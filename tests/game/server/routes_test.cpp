#include "game/server/tables/board_file.hpp"
#include "game/sim/sharing/rerun.hpp"
#include "tests/game/server/routes_fixture.hpp"
#include "tests/support/process.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

#include <cstring>

namespace hopstone::testing {

namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST_F(BoardApi, TakeNamesThatLookAlikeForOne) {
    ASSERT_EQ(board.try_to_join("  Zo\u00eb \t Stra\u00dfe ").body["name"], "Zo\u00eb Stra\u00dfe");
    for (const char* twin : {"ann", " A N N ", "An\u200bn", "\uff21nn", "Ann\u3164", "A\u00adnn\ufeff", "Ann\n",
                             "Ann\u2800", "ZOE\u0308STRASSE", "An\xe2\x81\xa6n\xe2\x81\xa9"}) {
        EXPECT_EQ(board.try_to_join(twin).status, 409) << twin;
    }
    for (const char* none : {"", " ", "\u200b", "\u3164", "1234567890123456789012345"}) {
        EXPECT_EQ(board.try_to_join(none).status, 400) << none;
    }
    EXPECT_EQ(board.try_to_join("\x1b[2J'); --").body["name"], "[2J'); --");
    EXPECT_EQ(board.try_to_join("Anna").status, 201);
    EXPECT_EQ(board.ask("PUT", "me/name", bo, R"({"name": "ANN"})").status, 409);
    EXPECT_EQ(board.ask("PUT", "me/name", ann, R"({"name": "ANN"})").body["name"], "ANN");
}

TEST_F(BoardApi, NeedATokenForAllButJoining) {
    for (const auto& [method, route] : std::vector<std::pair<std::string, std::string>>{{"POST", "runs"},
                                                                                        {"GET", "scores"},
                                                                                        {"GET", "runs/1"},
                                                                                        {"GET", "me"},
                                                                                        {"DELETE", "me"},
                                                                                        {"GET", "me/runs"},
                                                                                        {"PUT", "me/name"},
                                                                                        {"POST", "me/devices"},
                                                                                        {"POST", "me/token"}}) {
        EXPECT_EQ(board.ask(method, route).status, 401) << route;
        EXPECT_EQ(board.ask(method, route, ann.substr(1)).status, 401) << route;
    }
    EXPECT_EQ(board.respond_to("GET", "/healthz").status, 200);
    EXPECT_EQ(board.respond_to("OPTIONS", "/api/v1/runs").status, 204);
}

TEST_F(BoardApi, NameTheParameterThatIsWrong) {
    for (const char* query : {"table=dodge", "period=year", "date=2027-02-30", "date=27-3-1", "limit=-1", "limit=501",
                              "limit=x", "offset=99999999999999999999", "fresh=maybe"}) {
        const BoardResponse said = board.ask("GET", std::string("scores?") + query, ann);
        EXPECT_EQ(said.status, 400);
        EXPECT_THAT(said.body["error"].get<std::string>(), HasSubstr(std::string(query, std::strchr(query, '='))));
    }
}

TEST_F(BoardApi, RefuseAMalformedBody) {
    for (const std::string& body : Strings{"", "[]", "{", R"({"name": 7, "invite": "come in"})", "{\"name\": \"\xff\"}",
                                           std::string(4000, '[')}) {
        EXPECT_EQ(board.ask("POST", "players", {}, body).status, 400) << body;
    }
}

TEST_F(BoardApi, TellAnUnknownAddressFromAWrongMethod) {
    for (const char* route : {"runs/7", "runs/x", "runs/", "nothing"}) {
        EXPECT_EQ(board.ask("GET", route, ann).status, 404) << route;
    }
    EXPECT_EQ(board.ask("GET", "players", ann).status, 405);
    EXPECT_EQ(board.ask("DELETE", "runs/1", ann).status, 405);
}

TEST_F(BoardApi, LimitEachPlayersRateOfRuns) {
    for (int sent = 0; sent < 60; ++sent) {
        ASSERT_EQ(board.ask("POST", "runs", ann, "no run").status, 422);
    }
    const Replay run = run_of(1, 1);
    const BoardResponse barred = board.send(ann, run);
    EXPECT_EQ(barred.status, 429);
    EXPECT_EQ(board.send(bo, run_of(2, 1)).status, 201);
    board.clock.time += barred.retry_after;
    EXPECT_EQ(board.send(ann, run).status, 201);
    EXPECT_EQ(board.send(ann, run).status, 429);
}

TEST_F(BoardApi, LinkADeviceOnceAndWithinADay) {
    const std::string link = board.ask("POST", "me/devices", ann).body["token"];
    const std::string phone = board.ask("POST", "me/token", link).body["token"];
    EXPECT_EQ(board.ask("POST", "me/token", link).status, 401);
    const std::string unused = board.ask("POST", "me/devices", ann).body["token"];
    board.clock.time += 86401;
    EXPECT_EQ(board.ask("POST", "me/token", unused).status, 401);
    EXPECT_EQ(board.ask("GET", "me", phone).body["name"], "Ann");
    EXPECT_EQ(board.ask("GET", "me", ann).body["name"], "Ann");
}

TEST_F(BoardApi, GiveAPlayerOnlyTheirOwnRuns) {
    const Replay run = run_of(1, 3);
    board.send(ann, run);
    board.send(bo, run_of(2, 1));
    const auto mine = board.ask("GET", "me/runs", ann).body["runs"];
    ASSERT_EQ(mine.size(), 1);
    EXPECT_EQ(parse_challenge(mine[0]["challenge"].get<std::string>()).score, run.score);
}

TEST_F(BoardApi, LetAPlayerLeaveNoTrace) {
    const std::string leaver = board.join("Wilhelmina");
    const Replay run = run_of(1, 3);
    board.send(leaver, run);
    board.send(bo, run_of(2, 1));
    const auto files = [&] {
        return contents_of(board.folder / "board.db") + contents_of(board.folder / "board.db-wal");
    };

    EXPECT_NE(files().find("Wilhelmina"), std::string::npos);
    EXPECT_EQ(files().find(leaver), std::string::npos);

    EXPECT_EQ(board.ask("DELETE", "me", leaver).status, 200);
    EXPECT_EQ(board.ask("GET", "me", leaver).status, 401);
    EXPECT_EQ(table("").size(), 1);
    EXPECT_EQ(files().find("ilhelmina"), std::string::npos);
    EXPECT_EQ(files().find(challenge_text(challenge_of(run))), std::string::npos);
    EXPECT_EQ(board.try_to_join("Wilhelmina").status, 201);
}

TEST(BoardFile, LeavesANewerOneOrAStrangersAlone) {
    const Scratch newer;
    open_board(newer.path())->exec("PRAGMA user_version = " + std::to_string(board_version + 1));
    const Scratch scores;
    scores.write("board.db", contents_of(SOURCE_DIR "/tests/fixtures/scores-1.db"));
    const Scratch rubbish;
    rubbish.write("board.db", std::string(5000, 'x'));
    for (const Scratch* folder : {&newer, &scores, &rubbish}) {
        const std::string before = contents_of(*folder / "board.db");
        EXPECT_THROW(open_board(folder->path()), engine::BadInput);
        EXPECT_EQ(contents_of(*folder / "board.db"), before);
    }
}

TEST(BoardFile, OfVersionOneOpens) {
    const Scratch folder;
    folder.write("board.db", contents_of(SOURCE_DIR "/tests/fixtures/board-1.db"));
    const auto board = open_board(folder.path());
    const std::vector<BoardRow> rows = bests_in(*board, {}, {.limit = 10});
    ASSERT_EQ(rows.size(), 1);
    EXPECT_EQ(rows[0].name, "Blue");
    EXPECT_EQ(replay_of(parse_challenge(run_numbered(*board, rows[0].run).challenge())).score,
              load_replay(SOURCE_DIR "/tests/fixtures/endless-2.hopreplay").score);
    EXPECT_EQ(invite_of(*board), "come-in");
}

} // namespace

} // namespace hopstone::testing
