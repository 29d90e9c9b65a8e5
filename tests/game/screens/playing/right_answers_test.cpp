// What the result card, a copied result, a miss and the scores say is what happened.

#include "game/sim/sharing/challenge.hpp"
#include "game/view/scene/wording.hpp"
#include "tests/support/courses.hpp"
#include "tests/support/game/session.hpp"
#include "tests/support/runs.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

class RightAnswers : public ::testing::Test {
protected:
    /// Ends on the result card, and returns the score.
    int play(const hopstone::Setup& setup, int landings) {
        session.game.navigator().start(setup);
        session.settle();
        Pilot pilot(session, std::stoull(session.host.last("start", "seed")));
        pilot.land(landings);
        pilot.fall();
        return pilot.run.world().score().points;
    }

    void store_run(int points, const RunEntry& entry) {
        session.ask([=](Store& store) { return store_score(store, points, entry); });
    }

    /// Today and yesterday, any landing earns bronze, and no more.
    [[nodiscard]] std::string folder_with_medals() const {
        Store store(folder.path());
        for (const Day day : {today - 1, today}) {
            store.keep_medals(day, {{1, 100, 200}});
        }
        return folder.path();
    }

    void use_arc(bool on) {
        session.game.preferences().change([on](Settings& settings) { settings.predicted_arc = on; });
    }

    std::string copied_result() {
        session.click("More");
        session.click("Copy result");
        return session.host.clipboard;
    }

    const Day today = local_day(current_time());
    Scratch folder;
    Session session{folder_with_medals()};
    const hopstone::Setup daily{.mode = &mode_named("daily")};
};

TEST_F(RightAnswers, ADailysBestIsThatDays) {
    store_run(34, {.table = tables::daily, .rules = 2, .seed = daily_seed(today - 1, journey_rules), .day = today - 1});
    const int first = play(daily, 2);
    EXPECT_TRUE(session.shows("Your first score today"));
    play(daily, 1);
    EXPECT_TRUE(session.shows("Best " + std::to_string(first)));
    EXPECT_FALSE(session.shows("Best 34"));
}

TEST_F(RightAnswers, AnAssistedDailysBestIsThatDaysToo) {
    store_run(34, {.table = tables::assisted, .rules = 2, .seed = journey_seed(5), .day = today});
    use_arc(true);
    play(daily, 1);
    EXPECT_TRUE(session.shows("Your first score today"));
}

TEST_F(RightAnswers, AnAssistedDailyThatIsContinuedIsStillTheDaily) {
    use_arc(true);
    session.game.navigator().start(daily);
    session.settle();
    Pilot(session, daily_seed(today, journey_rules)).land(1);
    session.tap("escape");
    session.click("Title");
    session.tap("space");
    session.click("Continue it");
    for (int hops = 0; hops < 20 && session.host.count("over") == 0; ++hops) {
        session.hold("space", 100);
        session.run_for(1500);
    }
    EXPECT_TRUE(session.shows(fmt::format("Daily {} · Assisted", daily_number(today))));
}

TEST_F(RightAnswers, AChallengeOnYesterdaysDailyIsAnEndlessRun) {
    session.game.navigator().race(challenge_of(recorded_run(daily_seed(today - 1, journey_rules), 1)), false);
    session.settle();
    Pilot(session, daily_seed(today - 1, journey_rules)).fall();
    EXPECT_EQ(session.table(tables::endless).size(), 1);
    EXPECT_EQ(session.table(tables::daily).size(), 0);
}

TEST_F(RightAnswers, ABestOnAChosenSeedIsMarkedOnTheCardAndInScores) {
    play({}, 1);
    EXPECT_FALSE(session.shows("known course"));
    session.game.navigator().open_scores();
    session.settle();
    EXPECT_FALSE(session.shows("known course"));

    play({.seed = journey_seed(3)}, 3);
    EXPECT_TRUE(session.shows("New best · known course"));
    session.game.navigator().open_scores();
    session.settle();
    EXPECT_TRUE(session.shows("known course"));
}

TEST_F(RightAnswers, ACopiedDailySaysWhetherItsBestHadAssists) {
    use_arc(true);
    const int assisted = play(daily, 1);
    EXPECT_THAT(copied_result(), ::testing::HasSubstr(std::to_string(assisted) + " on the first try · with assists"));
    use_arc(false);
    const int plain = play(daily, 3);
    EXPECT_THAT(copied_result(), ::testing::HasSubstr("Best " + std::to_string(plain) + ", in 2 tries\n"));
}

TEST_F(RightAnswers, ADailyCopiedBeforeItsMedalsAreKnownWaitsForThem) {
    session.settle();
    session.slices_each_frame = 1;
    session.game.navigator().copy_past_daily_result(today - 2, 100000, false);
    session.run_for(400);
    EXPECT_EQ(session.host.clipboard, "");
    EXPECT_TRUE(session.shows("Getting ready"));
    session.settle();
    EXPECT_THAT(session.host.clipboard, ::testing::HasSubstr("🥇"));
}

TEST_F(RightAnswers, APastDailyIsCopiedAsThatDaysAndAsPlayedLater) {
    use_arc(true);
    const int score = play({.mode = &past_daily_mode(), .seed = daily_seed(today - 1, journey_rules)}, 1);
    EXPECT_THAT(copied_result(),
                ::testing::StartsWith(fmt::format("Hopstone Daily {} 🥉\n{}, played after its day · with assists\n",
                                                  daily_number(today - 1), score)));
}

TEST_F(RightAnswers, ARaceAgainstOnesOwnGhostEndsInAVerdict) {
    const int first = play({.seed = 7}, 1);
    EXPECT_FALSE(session.shows("your ghost"));
    const int second = play({.seed = 7}, 2);
    EXPECT_TRUE(session.shows("You beat your ghost by " + std::to_string(second - first)));
    play({.seed = 7}, 0);
    EXPECT_TRUE(session.shows("You lost to your ghost by " + std::to_string(second)));
}

TEST_F(RightAnswers, ACourseRacedAgainstOnesOwnGhostEndsInAVerdict) {
    const auto finish_with = [&](std::initializer_list<Millis> holds) {
        for (const Millis hold : holds) {
            session.hold("space", hold);
            session.run_for(2500);
        }
    };
    session.drop(folder.write("one.toml", one_jump_course));
    finish_with({30, 700});
    EXPECT_FALSE(session.shows("your ghost"));
    session.click("Play again");
    finish_with({700});
    EXPECT_TRUE(session.shows("You beat your ghost by 1"));
}

TEST_F(RightAnswers, ARaceThatIsContinuedHasItsGhostAndItsVerdict) {
    Replay blue = recorded_run(7, 3);
    blue.name = "Blue";
    session.game.navigator().race(challenge_of(blue), false);
    session.settle();
    session.hold("space", 700);
    session.run_until("land");
    session.tap("escape");
    session.click("Title");
    session.click("Continue · 2");
    EXPECT_TRUE(session.shows("Blue"));
    session.hold("space", 300);
    session.run_until("over");
    session.settle();
    EXPECT_TRUE(session.shows("You lost to Blue by " + std::to_string(blue.score - 2)));
}

TEST_F(RightAnswers, ARunOnAPlayedSeedThatIsContinuedHasItsGhost) {
    const int first = play({.seed = 7}, 2);
    session.click("Play again");
    session.hold("space", 700);
    session.run_until("land");
    session.tap("escape");
    session.click("Title");
    session.click("Continue · 2");
    EXPECT_TRUE(session.shows("your ghost " + std::to_string(first)));
}

TEST_F(RightAnswers, AMissBesideALongShotNamesThePlatformThatItIsMeasuredFrom) {
    const auto miss_with = [&](int platforms_on, Millis error) {
        session.game.navigator().start({.seed = journey_seed(7)});
        session.settle();
        Pilot pilot(session, journey_seed(7));
        while (long_shot_on_offer(pilot.run.world()) == nullptr) {
            pilot.land(1);
        }
        JumpSolver solver(pilot.run.world());
        solver.aim_at(pilot.run.world().platform() + platforms_on);
        const Window window = solver.window(300).value();
        pilot.make({300, (error < 0 ? window.first : window.last) + error});
        session.settle();
    };
    miss_with(2, -31);
    EXPECT_TRUE(session.shows("31 ms early for the long shot"));
    miss_with(1, 12);
    EXPECT_TRUE(session.shows("12 ms late for the next platform"));
}

TEST_F(RightAnswers, AMissSaysWhatHitTheBall) {
    const auto miss_at = [&](const std::string& name, const std::string& hazard) {
        session.drop(
            folder.write(name, replaced(one_jump_course, "[4.5, -0.5]", "[8, -0.5]") + "[[piece]]\n" + hazard));
        session.hold("space", 1200);
        session.run_until("miss");
        session.settle();
    };
    miss_at("blade.toml", "kind = \"wall\"\nat = [5, 3]\nsize = [0.22, 12]\nspin = { period = 600 }\n");
    EXPECT_TRUE(session.shows("Hit a blade"));

    std::string curtain = "kind = \"sparks\"\nat = [3, 5]\nsize = [1, 11]\nsparks = [";
    for (int spark = -15; spark <= 15; ++spark) {
        curtain += fmt::format("{{ at = [0, {:.2f}], velocity = [0.01, 0] }},", spark / 3.0);
    }
    miss_at("sparks.toml", curtain + "]\n");
    EXPECT_TRUE(session.shows("Hit a spark · wait for a gap"));
}

TEST_F(RightAnswers, AHitIsToldBesideTheHoldThatWouldHaveLanded) {
    const Miss miss{.cause = Mishap::spark, .jumped = true, .error = 2};
    EXPECT_EQ(verdict_on(miss, session.game.words()).view(), "Hit a spark · 2 ms late");
}

TEST_F(RightAnswers, ScoresForAPeriodShowThatPeriodsTotals) {
    store_run(9001, {.rules = 2, .day = today - 8});
    session.game.navigator().open_scores();
    session.settle();
    EXPECT_TRUE(session.shows("9001"));
    for (const char* period : {"Today", "This week"}) {
        session.click(period);
        EXPECT_TRUE(session.shows("No runs yet"));
        EXPECT_FALSE(session.shows("9001")) << period;
    }
}

} // namespace
} // namespace hopstone::testing
