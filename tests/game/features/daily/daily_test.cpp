#include "game/features/daily/share_text.hpp"
#include "game/sim/sharing/challenge.hpp"
#include "tests/support/game/in_game.hpp"

namespace hopstone::testing {
namespace {

class DailyRuns : public InGame {
protected:
    /// Today and yesterday, any landing earns bronze, and no more.
    DailyRuns() {
        Store store(folder.path(), test_clock());
        for (const Day day : {today - 1, today}) {
            store.keep_medals(day, {{1, 100, 200}});
        }
    }

    static constexpr Day today = test_day;
    const hopstone::Setup daily{.mode = &mode_named("daily")};
};

using DailyScreen = InGame;

TEST_F(DailyRuns, ADailysBestIsThatDays) {
    store_run(34, {.table = tables::daily, .rules = 2, .seed = daily_seed(today - 1), .day = today - 1});
    const int first = play(daily, 2);
    EXPECT_TRUE(session.shows("Your first score today"));
    play(daily, 1);
    EXPECT_TRUE(session.shows("Best " + std::to_string(first)));
    EXPECT_FALSE(session.shows("Best 34"));
}

TEST_F(DailyRuns, AnAssistedDailysBestIsThatDaysToo) {
    store_run(34, {.table = tables::assisted, .rules = 2, .seed = journey_seed(5), .day = today});
    use_arc(true);
    play(daily, 1);
    EXPECT_TRUE(session.shows("Your first score today"));
}

TEST_F(DailyRuns, AnAssistedDailyThatIsContinuedIsStillTheDaily) {
    use_arc(true);
    start(daily);
    Pilot(session, daily_seed(today)).land(1);
    session.tap("escape");
    session.click("Title");
    session.tap("space");
    session.click("Continue it");
    for (int hops = 0; hops < 20 && session.host.count("over") == 0; ++hops) {
        session.hold("space", 100);
        session.run_for(1500);
    }
    EXPECT_TRUE(session.shows(fmt::format("Daily #{} · Assisted", daily_number(today))));
}

TEST_F(DailyRuns, AChallengeOnYesterdaysDailyIsAnEndlessRun) {
    open(route::Race{challenge_of(recorded_run(daily_seed(today - 1), 1)), false});
    Pilot(session, daily_seed(today - 1)).fall();
    EXPECT_EQ(session.table(tables::endless).size(), 1);
    EXPECT_EQ(session.table(tables::daily).size(), 0);
}

TEST_F(DailyRuns, ACopiedDailySaysWhetherItsBestHadAssists) {
    use_arc(true);
    const int assisted = play(daily, 1);
    EXPECT_THAT(share(), ::testing::HasSubstr(std::to_string(assisted) + " on the first try · with assists"));
    use_arc(false);
    const int plain = play(daily, 3);
    EXPECT_THAT(share(), ::testing::HasSubstr(std::to_string(plain) + " on try 2 · 3 perfect\n"));
    open(route::Daily{});
    EXPECT_THAT(share(), ::testing::HasSubstr("Best " + std::to_string(plain) + ", in 2 tries · 3 perfect\n"));
    EXPECT_EQ(parse_challenge(session.host.clipboard).score, plain);
}

std::string squares_for(std::initializer_list<std::pair<int, Result>> jumps) {
    JumpLog log;
    for (const auto& [count, result] : jumps) {
        log.jumps.insert(log.jumps.end(), static_cast<std::size_t>(count), {.jump = {}, .outcome = {.result = result}});
    }
    const Words words(ASSETS_DIR "/languages", "en");
    const std::string text = daily_share_text({.day = first_daily, .score = 9, .tries = 1}, {{20, 30, 40}}, log, words);
    return text.substr(text.find('\n') + 1);
}

TEST(DailyText, HasASquareForEachJumpThatGotSomewhere) {
    EXPECT_EQ(squares_for({{2, Result::perfect}, {1, Result::stayed}, {1, Result::landed}, {1, Result::missed}}),
              "9 on the first try · 2 perfect\n🟨🟨🟩🟥");
}

TEST(DailyText, OfALongRunHasASquareForEachFewJumps) {
    EXPECT_EQ(
        squares_for({{30, Result::perfect}, {36, Result::landed}}),
        "9 on the first try · 30 perfect · 3 jumps to a square\n🟨🟨🟨🟨🟨🟨🟨🟨🟨🟨\n🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩\n🟩🟩🟥");
}

TEST_F(DailyRuns, APastDailyIsCopiedAsThatDaysAndAsPlayedLater) {
    use_arc(true);
    const int score = play({.mode = &past_daily_mode(), .seed = daily_seed(today - 1)}, 1);
    EXPECT_THAT(share(), ::testing::StartsWith(
                             fmt::format("Hopstone Daily #{} 🥉\n{}, played after its day · with assists · 1 perfect\n",
                                         daily_number(today - 1), score)));
}

TEST_F(DailyScreen, TheDailyCountsTriesHoweverItsCourseIsReached) {
    play({.seed = daily_seed(test_day)}, 1);
    EXPECT_EQ(session.host.last("over", "mode"), "daily");
    share();
    EXPECT_TRUE(session.host.clipboard.starts_with("Hopstone Daily #" + std::to_string(daily_number(test_day)) + "\n"));
    EXPECT_NE(session.host.clipboard.find("on the first try"), std::string::npos);
    EXPECT_EQ(session.table(tables::daily).size() + session.table(tables::endless).size(), 1U);
}

TEST_F(DailyScreen, APastDailyIsUnranked) {
    play({.mode = &past_daily_mode(), .seed = daily_seed(test_day - 1)}, 1);
    EXPECT_TRUE(session.shows("Unranked"));
    EXPECT_EQ(session.table(tables::daily).size() + session.table(tables::endless).size(), 0U);
}

TEST(DailyResult, CopiedBeforeItsMedalsAreKnownWaitsForThem) {
    const Scratch folder;
    Store store(folder.path(), test_clock());
    store_score(store, 100000,
                {.table = tables::daily, .rules = journey_rules.number, .seed = daily_seed(test_day), .day = test_day});
    Session session(folder.path());
    session.slices_each_frame = 1;
    session.game.go(route::Daily{});
    session.run_for(600);
    session.pointer = session.place_of("Share");
    session.hold("mouse_left", 40);
    session.run_for(400);
    EXPECT_EQ(session.host.clipboard, "");
    EXPECT_TRUE(session.shows("Getting ready"));
    session.settle();
    EXPECT_THAT(session.host.clipboard, ::testing::HasSubstr("🥇"));
}

} // namespace
} // namespace hopstone::testing
