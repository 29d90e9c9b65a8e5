// The game as the date changes under it. It has no date but the clock that it is handed.

#include "tests/support/game/in_game.hpp"

namespace hopstone::testing {
namespace {

class Dates : public InGame {
protected:
    void set_time(Day day, Timestamp since_midnight) {
        session.clock.time = Timestamp{day} * 24 * hour + since_midnight;
    }
    std::string seed_played() { return session.host.last("start", "seed"); }

    Achievements achievements() {
        session.settle();
        return session.ask([](Store& store) { return store.achievements(); });
    }

    bool scores_show(std::string_view period, int score) {
        open_title();
        open(route::Scores{});
        session.click(period);
        return session.shows(std::to_string(score));
    }

    // The test's day is Wednesday 2027-03-10, which is Daily 76.
    static constexpr Day sunday = test_day + 4;
    const hopstone::Setup daily{.mode = &mode_named("daily")};
};

TEST_F(Dates, AtMidnightTheTitleAndTheCalendarMoveOn) {
    set_time(test_day, 24 * hour - 1);
    open_title();
    EXPECT_TRUE(session.shows("#76"));
    ++session.clock.time;
    session.frame();
    EXPECT_TRUE(session.shows("#77"));
    session.use("daily");
    EXPECT_TRUE(session.shows("11 Mar"));
    session.clock.time += 24 * hour;
    session.frame();
    EXPECT_TRUE(session.shows("Daily #78"));
}

TEST_F(Dates, ADailyThatIsPlayedThroughMidnightCountsForTheDayOnWhichItBegan) {
    set_time(test_day, 24 * hour - 1);
    start(daily);
    Pilot pilot(session, std::stoull(seed_played()));
    pilot.land(1);
    session.clock.time += 2;
    pilot.land(1);
    pilot.fall();
    EXPECT_EQ(achievements().best_on(test_day), pilot.run.world().score().points);
    EXPECT_EQ(achievements().tries_on(test_day + 1), 0);
}

TEST_F(Dates, AgainAfterMidnightIsTheNewDaysDaily) {
    play(daily, 1);
    EXPECT_EQ(seed_played(), "2000000020270310");
    set_time(test_day + 1, 0);
    session.run_for(500);
    session.click("Play again");
    EXPECT_EQ(seed_played(), "2000000020270311");
}

TEST_F(Dates, AStreakLastsUntilAWholeDayIsMissed) {
    play(daily, 1);
    set_time(test_day + 1, 0);
    play(daily, 1);
    set_time(test_day + 2, 24 * hour - 1);
    open_title();
    EXPECT_TRUE(session.shows("2 days"));
    ++session.clock.time;
    session.frame();
    EXPECT_FALSE(session.shows("2 days"));
}

TEST_F(Dates, TheWeekEndsWithSunday) {
    store_run(4321, {.rules = journey_rules.number, .day = test_day});
    set_time(sunday, 24 * hour - 1);
    EXPECT_TRUE(scores_show("This week", 4321));
    ++session.clock.time;
    EXPECT_FALSE(scores_show("This week", 4321));
    EXPECT_TRUE(scores_show("All time", 4321));
}

TEST_F(Dates, AChangeOfTimeZoneChangesTheDailyAndKeepsEachDaysTries) {
    set_time(test_day, 20 * hour);
    play(daily, 1);
    session.clock.utc_offset = 8 * hour;
    play(daily, 1);
    EXPECT_EQ(seed_played(), "2000000020270311");
    session.clock.utc_offset = -5 * hour;
    play(daily, 1);
    EXPECT_EQ(seed_played(), "2000000020270310");
    EXPECT_EQ(achievements().tries_on(test_day), 2);
    EXPECT_EQ(achievements().tries_on(test_day + 1), 1);
}

TEST(SystemClock, FollowsTheMachinesTimeZone) {
    const auto day_in = [](const char* zone) {
        setenv("TZ", zone, 1);
        tzset();
        return system_clock().local_day(test_time);
    };
    EXPECT_EQ(day_in("WEST+12"), test_day);
    EXPECT_EQ(day_in("EAST-12"), test_day + 1);
    unsetenv("TZ");
    tzset();
}

} // namespace
} // namespace hopstone::testing
