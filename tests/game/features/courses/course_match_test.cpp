#include "game/features/courses/course_match.hpp"
#include "tests/support/courses.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/scratch.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

TEST(CourseMatch, EndsAtItsGoalWithStars) {
    engine::Executor executor(engine::Executor::Threading::slices);
    CourseMatch match(std::make_shared<const CourseFile>(CourseFile{.course = parse_course(one_jump_course, "one")}),
                      executor);
    match.start(0, 1);
    for (Millis now = 0; now < 3000; now += 100) {
        while (match.advance(static_cast<double>(now))) {
        }
        if (now == 500 || now == 1200) {
            match.take(
                {.time = now, .edge = Edge{Control::jump, now == 500 ? Edge::Kind::press : Edge::Kind::release}});
        }
    }
    EXPECT_EQ(match.result().value().entry.score, (Score{.points = 3, .jumps = 1}));
}

TEST(CourseRun, CostsAStrokeWhenARestingBallIsTaken) {
    const Piece ground{.at = {0, -0.5}, .size = {20, 1}};
    const Piece lid{.kind = Kind::wall, .at = {4.5, 3}, .size = {0.6, 0.4}, .motion = {Shuttle{{0, -3}}, 12}};
    CourseRun run({.ball_at = {0, ball_radius}, .pieces = {ground, lid}});
    run.play({0, 700});
    EXPECT_EQ(run.strokes(), 1);
    run.wait_until(6 * engine::steps_per_second);
    ASSERT_TRUE(run.over());
    EXPECT_EQ(run.strokes(), 2);
}

} // namespace
} // namespace hopstone::testing
