#include "game/records/catalogue.hpp"
#include "game/sharing/finish_proof.hpp"
#include "tests/support/random_edits.hpp"
#include "tests/support/scratch.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

using Cause = BadChallenge::Cause;

/// With a miss, a fall with a crumbling platform, and two jumps that land.
Finish eventful_finish() {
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

std::optional<Cause> refusal_of_finish(const Finish& finish) {
    try {
        prove(parse_finish(finish_text(finish)));
        return std::nullopt;
    } catch (const BadChallenge& fault) {
        return fault.cause;
    }
}

TEST(Finish, IsPlayedAgainWithItsMisses) {
    const auto proved = prove(parse_finish("Try this:\n> " + finish_text(eventful_finish()) + "!"));
    EXPECT_EQ(proved->finish, eventful_finish());
    EXPECT_EQ(proved->strokes, 4);
    EXPECT_EQ(proved->flights.size(), 2);
}

TEST(Finish, ThatDoesNotReachTheGoalAsItSaysIsRefused) {
    const std::vector<std::function<void(Finish&)>> lies{
        [](Finish& finish) { finish.strokes.pop_back(); },
        [](Finish& finish) { finish.strokes.back().hold = 300; },
        [](Finish& finish) {
            finish.strokes.push_back({5000, 100});
        },
        [](Finish& finish) { finish.strokes.erase(finish.strokes.begin() + 1); },
        [](Finish& finish) { finish.course.pieces.back().at.x = 30; },
        [](Finish& finish) { finish.course.ball_at.x = 3; }};
    for (const auto& lie : lies) {
        Finish finish = eventful_finish();
        lie(finish);
        EXPECT_EQ(refusal_of_finish(finish), Cause::untrue);
    }
}

TEST(Finish, PastTheLimitsOrWithAPieceThatNoFileCouldHoldIsRefused) {
    Finish large = eventful_finish();
    large.course.pieces.resize(most_shared_pieces + 1, large.course.pieces.back());
    EXPECT_EQ(refusal_of_finish(large), Cause::too_large);
    Finish slow = eventful_finish();
    slow.strokes.back().step = Tick{31} * 60 * engine::steps_per_second;
    EXPECT_EQ(refusal_of_finish(slow), Cause::too_large);
    for (const double width : {-1.0, 1e300, std::nan("")}) {
        Finish wild = eventful_finish();
        wild.course.pieces.back().size.x = width;
        EXPECT_EQ(refusal_of_finish(wild), Cause::altered);
    }
}

TEST(Finish, CarriesAnyCourseBitForBit) {
    engine::Random random(2);
    Workbench bench(eventful_finish().course);
    for (int edit = 0; edit < 300; ++edit) {
        edit_at_random(bench, random);
        Course course = bench.draft().course();
        std::erase_if(course.pieces, [&](const Piece& piece) { return starts_inside(course.ball_at, piece); });
        ASSERT_EQ(parse_finish(finish_text({course})).course, course);
    }
}

TEST(Finish, OfThisVersionStillOpens) {
    EXPECT_EQ(prove(parse_finish(contents_of(SOURCE_DIR "/tests/fixtures/course-code-100.txt")))->finish,
              eventful_finish());
}

TEST(SharedCourse, IsKeptOnceAndUnderANameOfTheGamesOwn) {
    const Scratch data;
    const Folders folders{ASSETS_DIR, data.path()};
    const CourseFile kept = keep_shared_course(folders, eventful_finish());
    EXPECT_EQ(keep_shared_course(folders, eventful_finish()).path, kept.path);
    EXPECT_EQ(own_courses(folders), std::vector{kept.path});
    EXPECT_TRUE(std::filesystem::path(kept.path).filename().string().starts_with("shared-"));
    EXPECT_EQ(parse_finish(open_course(folders, kept.path).challenge), eventful_finish());
}

} // namespace

} // namespace hopstone::testing
