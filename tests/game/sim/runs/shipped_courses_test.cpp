#include "engine/core/random.hpp"
#include "game/files/catalogue.hpp"
#include "game/sim/course/route_finder.hpp"
#include "game/sim/runs/course_run.hpp"
#include "tests/support/referee.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

class ShippedCourse : public ::testing::TestWithParam<std::size_t> {};

void let_settle(Run& run) {
    for (Events events; run.world().phase() == Phase::flying;) {
        run.step({}, events);
    }
}

// The search only proposes the route. The referee flies every hold within 50 ms of each jump.
TEST_P(ShippedCourse, CanBeFinishedInParWithWindowsOf100Ms) {
    const std::string path = shipped_courses({ASSETS_DIR, ""}).at(GetParam());
    SCOPED_TRACE(path);
    const Course course = load_course(path);
    CourseRun run(course);
    let_settle(run);
    for (const Jump& jump : find_route(course, [](int, std::size_t) { return true; }).jumps) {
        Referee referee(run.world());
        run.play(jump);
        for (Millis hold = jump.hold - 50; hold <= jump.hold + 50; ++hold) {
            const World& end = referee.after({jump.wait, hold});
            ASSERT_EQ(end.phase(), Phase::ready) << hold;
            ASSERT_EQ(end.platform(), run.world().platform()) << hold;
        }
    }
    EXPECT_TRUE(run.reached_goal());
    EXPECT_LE(run.strokes(), course.par.value());
    EXPECT_GE(run.strokes(), course.par.value() - (course.par > 10 ? 2 : 1)) << "there is a short cut";
    if (course.par >= 6) {
        EXPECT_LT(run.strokes(), course.par.value()) << "a long course has a route under par";
    }
}

INSTANTIATE_TEST_SUITE_P(All, ShippedCourse, ::testing::Range<std::size_t>(0, 40));

TEST(ShippedCourses, AreFortyInChaptersByLandWithAtLeast170Strokes) {
    std::map<LandId, int> chapters;
    int strokes = 0;
    const std::vector<CourseFile> files = shipped_in_order({ASSETS_DIR, ""});
    for (const CourseFile& file : files) {
        ++chapters[file.course.land.value()];
        strokes += file.course.par.value();
    }
    EXPECT_EQ(files.size(), 40);
    EXPECT_EQ(chapters.size(), land_names.size());
    EXPECT_GE(strokes, 170);
}

TEST(ShippedCourses, OfTheFirstReleaseKeepTheirGeometry) {
    int compared = 0;
    for (const auto& file : std::filesystem::directory_iterator(SOURCE_DIR "/tests/fixtures/a8abc13/courses")) {
        if (const auto today = course_with_id({ASSETS_DIR, ""}, file.path().stem().string())) {
            EXPECT_EQ(fingerprint_of(*today), fingerprint_of(load_course(file.path()))) << file.path();
            ++compared;
        }
    }
    EXPECT_EQ(compared, 25);
}

TEST(CourseRun, AWallTurnsTheBallRound) {
    CourseRun run(
        {.ball_at = {0, 0.25},
         .pieces = {{.at = {0, -0.5}, .size = {20, 1}}, {.kind = Kind::wall, .at = {3, 4}, .size = {0.4, 8}}}});
    let_settle(run);
    run.play({0, 900});
    const double turned_at = run.world().ball().position.x;
    run.play({0, 450});
    EXPECT_NEAR(run.world().ball().position.x, turned_at - 3, 1e-6);
}

TEST(CourseRun, AMissCostsAStrokeAndReturnsTheBall) {
    CourseRun run({.ball_at = {0, 0.25}, .pieces = {{.at = {0, -0.5}, .size = {2, 1}}}});
    let_settle(run);
    run.play({0, 900});
    ASSERT_TRUE(run.over());
    run.retry();
    EXPECT_EQ(run.strokes(), 1);
    EXPECT_EQ(run.world().phase(), Phase::ready);
    EXPECT_EQ(run.world().ball().position.x, 0);
}

TEST(Playground, KeepsTheBallInHoweverItIsPushed) {
    CourseRun run(load_course(Folders{ASSETS_DIR, ""}.playground()));
    engine::Random random(3);
    Command command;
    Events events;
    for (Tick step = 0; step < 120 * engine::steps_per_second; ++step) {
        command.push = step % 100 == 0 ? random.inside({{-1, -1}, {1, 1}}) : command.push;
        run.step(command, events);
        ASSERT_TRUE(Bounds({-8, 0}, {8, 9}).contains(run.world().ball().position)) << step;
        if (run.over()) {
            run.retry();
        }
    }
}

} // namespace
} // namespace hopstone::testing
