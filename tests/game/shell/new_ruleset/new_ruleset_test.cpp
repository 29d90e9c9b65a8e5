// The whole game and a board, with a made-up ruleset added as docs/CONTRIBUTING.md says to add one.

#include "game/sim/progress/medals.hpp"
#include "game/sim/rulesets/adventure.hpp"
#include "game/sim/runs/verification.hpp"
#include "tests/support/game/board_game.hpp"

namespace hopstone {
namespace {

/// Its Daily begins on the day after the tests' own.
constexpr Ruleset made_up_rules{.number = 8,
                                .name = "made_up",
                                .tuning = {.quick_points = 5, .aims_at_next = true},
                                .make_generator = make_journey_generator,
                                .first_seed = 8 * seeds_between_rules,
                                .tables = endless_tables,
                                .first_daily = testing::test_day + 1};

} // namespace

// These two stand in for ruleset_list.cpp, which the linker then leaves out.
std::span<const Ruleset> all_rulesets() {
    static constexpr std::array rulesets{classic_rules,      journey_rules,      adventure_rules(1), adventure_rules(2),
                                         adventure_rules(3), adventure_rules(4), adventure_rules(5), made_up_rules};
    return rulesets;
}

const Ruleset& usual_rules() {
    return made_up_rules;
}

namespace testing {
namespace {

class NewRuleset : public OnABoard {
protected:
    void go_to_next_day() {
        session->clock.time += 24 * hour;
        board.clock.time += 24 * hour;
    }

    void open(const Route& route) const {
        session->game.go(route);
        session->settle();
    }

    void store_run(int points, int rules) const {
        session->ask([=](Store& store) { return store_score(store, points, {.rules = rules}); });
    }

    [[nodiscard]] std::string started(const std::string& field) const { return session->host.last("start", field); }
};

TEST_F(NewRuleset, IsWhatANewGamePlaysAndItsRunsVerify) {
    play(2, {});
    EXPECT_EQ(started("rules"), "8");
    EXPECT_EQ(std::stoull(started("seed")) / 1000000000000000, 8U);
    EXPECT_EQ(verify(session->stored_replay(1)).failure_reason, "");
}

TEST_F(NewRuleset, LeavesTheEarlierRulesOnTheMenu) {
    session->click("More");
    EXPECT_TRUE(session->shows("Classic"));
    session->click("Journey");
    EXPECT_EQ(started("rules"), "2");
}

TEST_F(NewRuleset, TakesOverTheDailyOnItsFirstDayAndNoSooner) {
    play(1);
    EXPECT_EQ(started("seed"), "2000000020270310");
    go_to_next_day();
    play(1);
    EXPECT_EQ(started("seed"), "8000000020270311");
    EXPECT_TRUE(session->shows("#77"));

    open(route::Daily{});
    session->click("10");
    EXPECT_EQ(started("seed"), "2000000020270310");
}

TEST_F(NewRuleset, GivesEachDailyTheMedalsOfItsOwnCourseAndKeepsTheStreak) {
    const int first = play(1);
    go_to_next_day();
    const int second = play(2);
    const Achievements done = session->ask([](Store& store) { return store.achievements(); });
    EXPECT_EQ(done.best_on(test_day), first);
    EXPECT_EQ(done.best_on(test_day + 1), second);
    EXPECT_EQ(done.streak_up_to(test_day + 1), 2);
    EXPECT_EQ(done.medals.at(test_day), medals_for(2000000020270310));
    EXPECT_EQ(done.medals.at(test_day + 1), medals_for(8000000020270311));
    // Quick jumps are worth five times as much, so medals that were set by the old rules would be too low.
    EXPECT_GT(done.medals.at(test_day + 1).scores[2], medals_for(2000000020270311).scores[2]);
}

TEST_F(NewRuleset, HasScoresOfItsOwnBesideThoseOfEachEarlierOne) {
    store_run(1111, 1);
    store_run(2222, 2);
    store_run(3333, 8);
    const auto shown = [this] {
        return std::array{session->shows("1111"), session->shows("2222"), session->shows("3333")};
    };
    open(route::Scores{});
    EXPECT_EQ(shown(), (std::array{false, false, true}));
    session->click("Journey");
    EXPECT_EQ(shown(), (std::array{false, true, false}));
    session->click("Classic");
    EXPECT_EQ(shown(), (std::array{true, false, false}));
}

TEST_F(NewRuleset, OpensScoresOnTheRulesThatAPlayerHadBeforeIt) {
    store_run(1111, 1);
    store_run(2222, 2);
    open(route::Scores{});
    EXPECT_TRUE(session->shows("2222"));
}

TEST_F(NewRuleset, HasABoardTableOfItsOwnWhichIsTheOneShown) {
    join();
    board.send(board.join("Earlier"), recorded_run(journey_seed(5), 3));
    const int score = play(1, {});
    EXPECT_EQ(names_and_scores(board.ask("GET", "scores?table=endless&rules=8", board.join("Reader"))).size(), 1U);
    open_board_screen(*session);
    session->click("All time");
    EXPECT_EQ(session->host.last("board_table", "rows"), "1");
    EXPECT_EQ(session->host.last("board_table", "leader"), "Ann");
    EXPECT_EQ(session->host.last("board_sent", "score"), std::to_string(score));
}

TEST_F(NewRuleset, IsNotWhatARunUnderEarlierRulesIsMeasuredAgainst) {
    join();
    board.send(board.join("Later"), recorded_run(seed_under(made_up_rules, 5), 9));
    play(1, {.rules = journey_rules});
    EXPECT_FALSE(session->shows("Later"));
    play(1, {});
    EXPECT_TRUE(session->shows("Later"));
}

TEST_F(NewRuleset, ShowsTheBoardsDailyUnderThatDaysRules) {
    join();
    for (int day = 0; day < 2; ++day) {
        const int score = play(1 + day);
        open_board_screen(*session);
        EXPECT_TRUE(session->shows("Ann You" + std::to_string(score))) << day;
        go_to_next_day();
    }
}

} // namespace
} // namespace testing
} // namespace hopstone
