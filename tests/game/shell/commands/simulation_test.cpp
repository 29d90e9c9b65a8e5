#include "tests/support/courses.hpp"
#include "tests/support/desktop/live_game.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <sstream>

namespace hopstone::testing {
namespace {

using ::testing::HasSubstr;

TEST(Sim, FeedingItsJumpsBackGivesTheSameHash) {
    const Json first = Json::parse(run_hopstone({"sim", "--seed", "5", "--autoplay", "25", "--jitter", "2"}).out);
    Strings jumps;
    int points = 0;
    for (const Json& jump : first["jumps"]) {
        jumps.push_back(jump["wait_ms"].dump() + '+' + jump["hold_ms"].dump());
        points += jump["points"].get<int>();
    }
    EXPECT_EQ(first["landings"], 25);
    EXPECT_EQ(first["score"], points);
    EXPECT_EQ(simulate(5, jumps), first);
}

TEST(Sim, GivesAWindowWhoseEndsLandAndWhoseNeighboursMiss) {
    const Json jump = simulate(5, {}, 1)["jumps"][0];
    const auto result_of = [](int hold) { return simulate(5, {std::to_string(hold)})["jumps"][0]["result"]; };
    const auto [first, last] = jump["window_ms"].get<std::array<int, 2>>();
    EXPECT_EQ(jump["features"], Json::array({"stone"}));
    EXPECT_EQ(result_of(first - 1), "missed");
    EXPECT_EQ(result_of(first), "landed");
    EXPECT_EQ(result_of(last), "landed");
    EXPECT_EQ(result_of(last + 1), "missed");
    EXPECT_EQ(result_of(0), "stayed");
}

TEST(Sim, RecordsAReplayThatVerifiesUntilItIsEdited) {
    const Scratch folder;
    const std::string path = folder / "run.hopreplay";
    run_hopstone({"sim", "--seed", "7", "--holds", "699,657,300", "--record", path, "--data-dir", folder / "data"});
    EXPECT_FALSE(std::filesystem::exists(folder / "data"));
    const Finished honest = run_hopstone({"verify", path});
    EXPECT_EQ(honest.status, 0);
    EXPECT_EQ(Json::parse(honest.out)["score"], 6);

    const Finished edited =
        run_hopstone({"verify", folder.write("b", replaced(contents_of(path), "score = 6", "score = 60"))});
    EXPECT_EQ(edited.status, 1);
    EXPECT_EQ(Json::parse(edited.out)["valid"], false);
}

TEST(Sim, RefusesABadPathForItsReplayBeforeItPlays) {
    const Finished result = run_hopstone({"sim", "--seed", "7", "--autoplay", "5", "--record", "absent/run.hopreplay"});
    EXPECT_EQ(result.status, 2);
    EXPECT_EQ(result.out, "");
}

TEST(Trace, PrintsTheParabolaAtFullPrecision) {
    const Scratch folder;
    const std::string path =
        folder.write("a.toml", "format = 1\ngravity = 9.81\n[ball]\nat = [1, 2]\nvelocity = [3, 4]\n");
    std::istringstream rows(run_hopstone({"trace", path, "--seconds", "1"}).out);
    std::string header;
    rows >> header;
    EXPECT_EQ(header, "t,x,y,vx,vy");
    int count = 0;
    char comma = 0;
    for (double t = 0, x = 0, y = 0, vx = 0, vy = 0;
         rows >> t >> comma >> x >> comma >> y >> comma >> vx >> comma >> vy; ++count) {
        EXPECT_DOUBLE_EQ(t, count / 240.0);
        EXPECT_NEAR(x, 1 + 3 * t, 1e-9);
        EXPECT_NEAR(y, 2 + 4 * t - 9.81 * t * t / 2, 1e-9);
        EXPECT_NEAR(vy, 4 - 9.81 * t, 1e-9);
    }
    EXPECT_EQ(count, 241);
}

TEST(Check, SolvesACourse) {
    const Scratch folder;
    const Finished solved = run_hopstone({"check", folder.write("a.toml", one_jump_course)});
    EXPECT_EQ(solved.status, 0);
    EXPECT_EQ(Json::parse(solved.out)["strokes"], 1);
    EXPECT_NEAR(0.3 + 0.006 * Json::parse(solved.out)["holds"][0].get<double>(), 4.5, 2);
}

TEST(Check, SaysThatACourseHasNoRoute) {
    const Scratch folder;
    const Finished far = run_hopstone({"check", folder.write("b.toml", replaced(one_jump_course, "4.5", "40"))});
    EXPECT_EQ(far.status, 1);
    EXPECT_EQ(Json::parse(far.out)["solvable"], false);
    EXPECT_EQ(Json::parse(far.out)["gave_up"], false);
}

TEST(Check, OnTenThousandPiecesSaysThatItGaveUp) {
    std::string text = replaced(one_jump_course, "4.5", "50000");
    for (int piece = 1; piece <= 9998; ++piece) {
        text += fmt::format("[[piece]]\nat = [{}, -0.5]\nsize = [2, 1]\n", 5 * piece);
    }
    const Scratch folder;
    const Finished result = run_hopstone({"check", folder.write("long.toml", text), "--time-limit", "1.5"});
    EXPECT_EQ(result.status, 1);
    EXPECT_EQ(Json::parse(result.out)["gave_up"], true);
    EXPECT_THAT(result.err, HasSubstr("searching stroke"));
}

TEST(Sim, GoesByTheSeedsOwnRulesUnlessToldOtherwise) {
    const auto sim = [](Strings arguments) {
        arguments.insert(arguments.begin(), {"sim", "--autoplay", "12"});
        return Json::parse(run_hopstone(arguments).out);
    };
    const Json journey = sim({"--seed", "2000000000000007"});
    EXPECT_EQ(journey["rules"], 2);
    EXPECT_EQ(journey["code"], "J000007");
    EXPECT_EQ(sim({"--seed", "j000 007"}), journey);
    EXPECT_EQ(sim({"--seed", "7", "--rules", "2"}), journey);
    EXPECT_EQ(sim({"--seed", "7"})["rules"], 1);
    EXPECT_EQ(sim({"--seed", "J000007", "--rules", "1"})["rules"], 1);
}

TEST(Sim, GivesEachJumpsLandAndLongShot) {
    const Json journey = Json::parse(run_hopstone({"sim", "--autoplay", "12", "--seed", "J000007"}).out);
    int long_shots = 0;
    for (const Json& jump : journey["jumps"]) {
        EXPECT_EQ(jump["land"], "dawn");
        if (!jump["long_shot_ms"].is_null()) {
            ++long_shots;
            EXPECT_GT(jump["long_shot_ms"][0], jump["window_ms"][1]);
        }
    }
    EXPECT_EQ(long_shots, 1);
}

} // namespace
} // namespace hopstone::testing
