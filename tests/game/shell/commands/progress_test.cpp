#include "tests/support/desktop/live_game.hpp"
#include "tests/support/game/habit_player.hpp"
#include "tests/support/played_runs.hpp"
#include "tests/support/process.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/scratch.hpp"

#include <gmock/gmock.h>

namespace hopstone::testing {

namespace {

using ::testing::HasSubstr;

TEST(DailyCommand, GivesTheSameMedalsEverywhere) {
    const Json daily = Json::parse(run_hopstone({"daily", "--date", "2027-03-14"}).out);
    EXPECT_EQ(daily["date"], "2027-03-14");
    // 7 days of December, 31, 28 and 14.
    EXPECT_EQ(daily["number"], 80);
    EXPECT_EQ(daily["seed"], 2000000020270314U);
    // Golden values: the survey "medals" holds them against the simulated players.
    EXPECT_EQ(daily["medals"], Json::parse(R"({"bronze": 30, "silver": 143, "gold": 942})"));
}

TEST(DailyCommand, RefusesWhatIsNotADailysDate) {
    for (const char* date : {"2027-02-30", "14/03/2027", "2026-12-24"}) {
        EXPECT_THAT(run_hopstone({"daily", "--date", date}).err, HasSubstr("a date like 2027-03-14")) << date;
    }
}

TEST(DailyCommand, TodaysCannotBePractised) {
    const std::string seed = std::to_string(daily_seed(system_clock().today()));
    EXPECT_THAT(run_hopstone({"--mode", "practice", "--seed", seed}).err, HasSubstr("today's Daily"));
}

TEST(CoachCommand, FindsTheErrorAndHabitInRunsThatHaveNoNotesYet) {
    const Scratch data;
    std::vector<Replay> replays;
    HabitPlayers().play({.error_percent = 3, .on_long_gaps = -45}, 1, 90, &replays);
    for (const Replay& replay : replays) {
        RunDraft run = draft_of(replay);
        run.entry.finished = true;
        Store(data.path(), test_clock()).save(run);
    }
    const Json coach = Json::parse(run_hopstone({"coach", "--json", "--data-dir", data.path()}).out);
    EXPECT_EQ(coach["jumps"], 90);
    EXPECT_NEAR(coach["error_percent"].get<double>(), 3, 0.9);
    EXPECT_THAT(coach["advice"].get<std::string>(), HasSubstr("too little on long gaps"));
    EXPECT_EQ(coach["groups"][1]["name"], "long_gaps");
    EXPECT_NEAR(coach["groups"][1]["bias_ms"].get<double>(), -45, 18);
    EXPECT_THAT(run_hopstone({"coach", "--data-dir", data.path()}).out, HasSubstr("too little on long gaps"));
}

TEST(CoachCommand, OfNoRunsHasNoAdviceAndCreatesNothing) {
    const Scratch data;
    EXPECT_EQ(Json::parse(run_hopstone({"coach", "--json", "--data-dir", data / "none"}).out),
              Json::parse(R"({"jumps": 0, "error_percent": null, "bias_ms": 0, "advice": null, "groups": []})"));
    EXPECT_FALSE(std::filesystem::exists(data / "none"));
}

TEST(ShareCommand, GivesACoursesFinishThatExportsAndVerifies) {
    const Scratch data;
    const std::string code = contents_of(SOURCE_DIR "/tests/fixtures/course-code-100.txt");
    RunDraft run{{.table = tables::courses, .course = "mine", .name = "Ann", .finished = true}, code};
    Store(data.path(), test_clock()).save(run);
    EXPECT_EQ(run_hopstone({"share", "1", "--data-dir", data.path()}).out, code);
    run_hopstone({"export", "1", data / "mine.hopreplay", "--data-dir", data.path()});
    EXPECT_EQ(Json::parse(run_hopstone({"verify", data / "mine.hopreplay"}).out)["strokes"], 4);
}

TEST(EditCommand, NamesTheLineOfAFileThatItCannotRead) {
    const Scratch data;
    const Finished result =
        run_hopstone({"edit", data.write("bad.toml", "format = 1\npar = many\n"), "--data-dir", data.path()});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr("bad.toml:2"));
}

TEST(ShareCommand, PrintsAChallengeThatVerifiesInAFileOrALink) {
    const Scratch data;
    RunDraft run = played_run(journey_seed(3), {.last_platform = 4});
    Store(data.path(), test_clock()).save(run);
    const std::string text = run_hopstone({"share", "1", "--data-dir", data.path()}).out;
    for (const std::string& source : {data.write("note.txt", "Look: " + text), "https://example.org/#" + text}) {
        EXPECT_EQ(Json::parse(run_hopstone({"verify", source}).out)["score"], run.entry.score.points);
    }
}

TEST(RaceOption, RefusesAChallengeThatIsCutShort) {
    const Scratch data;
    const std::string text = contents_of(SOURCE_DIR "/tests/fixtures/challenge-1.txt");
    const Finished cut = run_hopstone(
        {"--race", data.write("cut.txt", text.substr(text.find("hopstone:"), 50)), "--data-dir", data.path()});
    EXPECT_EQ(cut.status, 2);
    EXPECT_THAT(cut.err, HasSubstr("cut short"));
}

TEST(GoalsCommand, ListsEveryGoalAndWhichAreDone) {
    const Scratch data;
    RunDraft run = played_run(journey_seed(3), {.last_platform = 4});
    Store(data.path(), test_clock()).save(run);
    const Json goals = Json::parse(run_hopstone({"goals", "--json", "--data-dir", data.path()}).out);
    EXPECT_EQ(goals.size(), 90U);
    EXPECT_EQ(goals[0]["text"], "Reach platform 3");
    EXPECT_EQ(goals[0]["done"], true);
    EXPECT_EQ(goals[59]["rank"], 20);
    EXPECT_EQ(goals[59]["done"], false);
}

} // namespace

} // namespace hopstone::testing
