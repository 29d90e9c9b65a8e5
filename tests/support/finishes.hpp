#pragma once

#include "game/sim/runs/course_run.hpp"
#include "game/sim/sharing/finish.hpp"

namespace hopstone::testing {

/// With a miss, a fall with a crumbling platform, and two jumps that land.
inline Finish eventful_finish() {
    const Course course{.name = "../../跳",
                        .ball_at = {0, 0.25},
                        .pieces = {{.at = {0, -0.5}, .size = {2, 1}},
                                   {.kind = Kind::crumble, .at = {6, -0.5}, .size = {2, 1}},
                                   {.kind = Kind::goal, .at = {12, -0.5}, .size = {2, 1}}}};
    CourseRun run(course);
    run.play({100, 450});
    run.retry();
    run.play({300, 950});
    run.wait_until(100000);
    run.retry();
    run.play({700, 950});
    return {course, "Ann", BallId::pip, run.record()};
}

} // namespace hopstone::testing
