#include "tests/support/game/in_game.hpp"

namespace hopstone::testing {
namespace {

class Scores : public InGame {
protected:
    void open_after_an_early_miss() {
        start();
        session.hold("space", 400);
        session.run_until("over");
        open(route::Scores{});
    }
};

TEST_F(Scores, ABestOnAChosenSeedIsMarkedOnTheCardAndInScores) {
    play({}, 1);
    EXPECT_FALSE(session.shows("known course"));
    open(route::Scores{});
    EXPECT_FALSE(session.shows("known course"));

    play({.seed = journey_seed(3)}, 3);
    EXPECT_TRUE(session.shows("New best · known course"));
    open(route::Scores{});
    EXPECT_TRUE(session.shows("known course"));
}

TEST_F(Scores, ScoresForAPeriodShowThatPeriodsTotals) {
    store_run(9001, {.rules = 2, .day = test_day - 8});
    open(route::Scores{});
    EXPECT_TRUE(session.shows("9001"));
    for (const char* period : {"Today", "This week"}) {
        session.click(period);
        EXPECT_TRUE(session.shows("No runs yet"));
        EXPECT_FALSE(session.shows("9001")) << period;
    }
}

TEST_F(Scores, ShowTheBiasOfReleases) {
    open_after_an_early_miss();
    EXPECT_TRUE(session.shows("300 ms short on average"));
}

TEST_F(Scores, OfferEachReplay) {
    open_after_an_early_miss();
    for (const char* key : {"down", "down", "down", "return"}) {
        session.tap(key);
    }
    EXPECT_TRUE(session.shows("Export"));
    session.click("Watch");
    session.run_until("watched");
}

} // namespace
} // namespace hopstone::testing
