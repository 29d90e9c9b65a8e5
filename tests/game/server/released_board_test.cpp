#include "game/server/checks/refusal.hpp"
#include "game/server/tables/board_file.hpp"
#include "tests/support/game/board_game.hpp"

#include <SQLiteCpp/Database.h>

#include <sstream>

namespace hopstone::testing {

namespace {

std::string released_board_file(const std::string& name) {
    return contents_of(SOURCE_DIR "/tests/fixtures/2b419fe/board/" + name);
}

std::vector<nlohmann::json> recorded_exchanges(const std::string& name) {
    std::vector<nlohmann::json> exchanges;
    std::istringstream lines(released_board_file(name));
    for (std::string line; std::getline(lines, line);) {
        exchanges.push_back(nlohmann::json::parse(line));
    }
    return exchanges;
}

/// The board that the release left, opened by today's server.
class UpgradedBoard : public OnABoard {
protected:
    void SetUp() override {
        // Noon on the day that it was made.
        upgraded.clock.time = 1798632000;
    }

    LocalBoard upgraded{{}, released_board_file("board.db")};
};

TEST_F(UpgradedBoard, GivesAReleasedGameTheAnswersThatItHad) {
    const std::vector<nlohmann::json> exchanges = recorded_exchanges("answers.jsonl");
    ASSERT_EQ(exchanges.size(), 36);
    for (const nlohmann::json& exchange : exchanges) {
        SCOPED_TRACE(exchange["route"].dump());
        const BoardResponse said =
            upgraded.ask(exchange["method"], exchange["route"], exchange["token"], exchange["body"]);
        EXPECT_EQ(said.status, exchange["status"]);
        for (const nlohmann::json& change : nlohmann::json::diff(exchange["reply"], said.body)) {
            const std::string field = change["path"];
            const bool is_new_field = change["op"] == "add" && (field.ends_with("/rules") || field == "/final");
            EXPECT_TRUE(is_new_field) << change;
        }
    }
}

TEST_F(UpgradedBoard, HasTheTablesThatItsRunsWouldMakeToday) {
    const auto file = open_board(upgraded.folder.path());
    const auto bests = [&] {
        return file->execAndGet("SELECT group_concat(listing || ' ' || run, ', ') FROM bests").getString();
    };
    const std::string migrated = bests();
    // Removing a run ranks all its player's others afresh.
    for (std::int64_t player = 1; player <= 4; ++player) {
        const VerifiedRun extra{{.rules = 2, .jumps = {{1, 1}}}};
        remove_run(*file, add_run(*file, extra, {.player = player}).run.id);
    }
    EXPECT_EQ(bests(), migrated);
}

TEST_F(UpgradedBoard, TakesNeitherPlayerForANameThatIsAnothersId) {
    const auto file = open_board(upgraded.folder.path());
    EXPECT_THAT([&] { find_player(*file, "#1"); },
                ::testing::ThrowsMessage<Refusal>(::testing::HasSubstr("'#01' for the first, or '#03'")));
    EXPECT_EQ(find_player(*file, "#01").name, "Ann");
    EXPECT_EQ(find_player(*file, "#03").name, "#1");
}

TEST_F(UpgradedBoard, GetsTheRunThatWasWaitingInAReleasedGame) {
    for (const char* name : {"board.toml", "scores.db"}) {
        folder.write(name, released_board_file(name));
    }
    const Membership ann = load_membership(folder.path()).value();
    network = [&](engine::HttpRequest request) {
        request.url = replaced(request.url, ann.site, LocalBoard::site);
        return upgraded.fetch(request);
    };
    start_game();
    session->run_for(1000);
    const nlohmann::json runs = upgraded.ask("GET", "me/runs", ann.token).body["runs"];
    ASSERT_EQ(runs.size(), 2);
    EXPECT_EQ(runs[0]["score"], 2);
    EXPECT_EQ(runs[0]["fresh"], false);
    EXPECT_EQ(waiting(), 0);
}

TEST_F(OnABoard, OfTheLastReleaseItsAnswersAreUnderstoodAndNoRunIsDropped) {
    const std::vector<nlohmann::json> exchanges = recorded_exchanges("answers-to-a-newer-game.jsonl");
    const auto recorded = [&](std::size_t place) {
        return engine::HttpReply{exchanges.at(place)["status"], exchanges.at(place)["reply"].dump()};
    };
    engine::HttpReply answer_to_a_run = recorded(1);
    network = [&](const engine::HttpRequest& request) {
        if (request.method == "GET") {
            return recorded(2);
        }
        return request.url.ends_with("/players") ? recorded(0) : answer_to_a_run;
    };
    join();
    EXPECT_EQ(load_membership(folder.path()).value().token, exchanges.at(0)["reply"]["token"].get<std::string>());
    EXPECT_TRUE(session->shows("2 Bob"));
    play(1);
    EXPECT_TRUE(session->shows("has not begun"));
    EXPECT_EQ(waiting(), 1);
    answer_to_a_run = recorded(3);
    start_game();
    session->run_for(1000);
    EXPECT_EQ(waiting(), 0);
}

} // namespace

} // namespace hopstone::testing
