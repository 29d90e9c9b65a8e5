#include "game/files/course_library.hpp"
#include "game/files/received_courses.hpp"
#include "game/sim/course/course_writer.hpp"
#include "game/sim/sharing/finish_proof.hpp"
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
    EditorDocument bench(eventful_finish().course);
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

class SharedCourse : public ::testing::Test {
protected:
    static Finish renamed(Finish finish) {
        finish.course.name = "Second thoughts";
        finish.course.par = 9;
        return finish;
    }

    Scratch data;
    Folders folders{ASSETS_DIR, data.path()};
    Finish finish = eventful_finish();
};

TEST_F(SharedCourse, IsKeptOnceAndUnderANameOfTheGamesOwn) {
    const CourseFile kept = keep_shared_course(folders, finish);
    EXPECT_EQ(keep_shared_course(folders, finish).path, kept.path);
    EXPECT_EQ(own_courses(folders), std::vector{kept.path});
    EXPECT_TRUE(std::filesystem::path(kept.path).filename().string().starts_with("shared-"));
    EXPECT_EQ(parse_finish(open_course(folders, kept.path).challenge), finish);
}

TEST_F(SharedCourse, ThatIsThePlayersOwnAddsNoTwinAndLeavesItsFileAlone) {
    const std::string text = "# Mine\n" + course_text(finish.course);
    const std::string path = data.write("courses/mine.toml", text);
    EXPECT_EQ(keep_shared_course(folders, finish).path, path);
    EXPECT_EQ(keep_shared_course(folders, renamed(finish)).course, renamed(finish).course);
    EXPECT_EQ(own_courses(folders), std::vector{path});
    EXPECT_EQ(contents_of(path), text);
}

TEST_F(SharedCourse, SentAgainHasTheSendersNewNameAndPar) {
    const std::string path = keep_shared_course(folders, finish).path;
    EXPECT_EQ(keep_shared_course(folders, renamed(finish)).course, renamed(finish).course);
    EXPECT_EQ(own_courses(folders), std::vector{path});
    EXPECT_EQ(load_course(path), renamed(finish).course);
}

TEST_F(SharedCourse, SentAgainKeepsWhatThePlayerWroteInIt) {
    const std::string path = keep_shared_course(folders, finish).path;
    std::ofstream(path, std::ios::app) << "# Wait for the second crack\n";
    const std::string annotated = contents_of(path);
    EXPECT_EQ(keep_shared_course(folders, renamed(finish)).course.par, 9);
    EXPECT_EQ(contents_of(path), annotated);
}

TEST_F(SharedCourse, ThatWasRemovedComesBack) {
    const std::string path = keep_shared_course(folders, finish).path;
    remove_course(folders, path);
    EXPECT_EQ(keep_shared_course(folders, finish).path, path);
    EXPECT_TRUE(removed_courses(folders).empty());
}

TEST_F(SharedCourse, IsAShippedOneUnlessItWasRenamed) {
    for (const CourseFile& shipped : shipped_in_order(folders)) {
        finish = parse_finish(finish_text({shipped.course}));
        EXPECT_EQ(keep_shared_course(folders, finish).id, shipped.id);
    }
    const CourseFile copy = keep_shared_course(folders, renamed(finish));
    EXPECT_FALSE(copy.is_shipped);
    EXPECT_EQ(load_course(copy.path), renamed(finish).course);
}

TEST_F(SharedCourse, ThatCannotBeKeptIsStillRaced) {
    data.write("courses", "a file in the folder's place");
    const CourseFile file = keep_shared_course(folders, finish);
    EXPECT_EQ(file.course, finish.course);
    EXPECT_EQ(parse_finish(file.challenge), finish);
}

TEST_F(SharedCourse, OpenedAsAFileAgainAfterAnEditAddsNoTwin) {
    const std::string opened = data.write("opened/hill.toml", course_text(finish.course));
    const std::string path = keep_opened_course(folders, opened).path;
    write_course(folders, path, course_text(renamed(finish).course), true);
    EXPECT_EQ(keep_opened_course(folders, opened).course, finish.course);
    EXPECT_EQ(own_courses(folders), std::vector{path});
    EXPECT_EQ(load_course(path).par, 9);
}

TEST_F(SharedCourse, OpenedAsAFileAfterItsRemovalIsListedOnceEvenIfRestoredToo) {
    const std::string opened = data.write("opened/hill.toml", course_text(finish.course));
    const std::string removed = remove_course(folders, keep_opened_course(folders, opened).path);
    const std::string path = keep_opened_course(folders, opened).path;
    EXPECT_EQ(restore_course(folders, removed), path);
    EXPECT_EQ(own_courses(folders), std::vector{path});
}

} // namespace

} // namespace hopstone::testing
