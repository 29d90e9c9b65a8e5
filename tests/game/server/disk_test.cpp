#include "game/server/replies.hpp"
#include "game/server/tables/board_file.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/scratch.hpp"

#include <SQLiteCpp/Database.h>
#include <gtest/gtest.h>

namespace hopstone::testing {

namespace {

TEST(BoardDisk, WhenFullRefusesARunWholeAndTakesItOnceThereIsRoom) {
    const Scratch folder;
    const auto board = open_board(folder.path());
    EXPECT_EQ(board->execAndGet("PRAGMA synchronous").getInt(), 2) << "every commit is synced";
    const std::int64_t player = add_player(*board, member_name("Ann"), 0).member.id;
    board->exec("PRAGMA max_page_count = " + board->execAndGet("PRAGMA page_count").getString());
    const auto send = [&](int score) {
        const VerifiedRun run{{.rules = 2, .score = score, .jumps = std::vector<Jump>(50, {score, 400})}};
        return reply_or_error([&] { return acceptance_reply(add_run(*board, run, {.player = player})); }).status;
    };
    int score = 1;
    while (score < 100 && send(score) == 201) {
        ++score;
    }
    EXPECT_EQ(send(score), 507);
    EXPECT_EQ(std::ssize(runs_of(*board, player, {.limit = 100})), score - 1);
    EXPECT_EQ(bests_in(*board, {}, {.limit = 1}).at(0).score, score - 1);
    board->exec("PRAGMA max_page_count = 100000");
    EXPECT_EQ(send(score), 201);
}

} // namespace

} // namespace hopstone::testing
