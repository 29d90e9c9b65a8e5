// What the second release shared. tests/game/shell/commands/released_test.cpp holds the commands to its answers.

#include "game/features/courses/received_courses.hpp"
#include "game/sim/sharing/rerun.hpp"
#include "tests/support/scratch.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

constexpr const char* released_sharing = SOURCE_DIR "/tests/fixtures/2b419fe/sharing";

std::string released_code(const std::string& name) {
    return contents_of(std::string(released_sharing) + "/codes/" + name + ".txt");
}

TEST(ReleasedCodes, KeepTheirPlayersNames) {
    EXPECT_EQ(parse_challenge(released_code("assisted")).name, "小石头");
    EXPECT_EQ(parse_finish(released_code("shipped-course")).name, "Ann");
}

TEST(ReleasedCodes, CarryEveryKindOfPieceAndMotion) {
    EXPECT_EQ(parse_finish(released_code("own-course")).course,
              load_course(std::string(released_sharing) + "/courses/every-piece.toml"));
}

TEST(ReleasedCodes, FindTheCourseThatTheReleaseKeptAndRenameIt) {
    const Scratch data;
    const Folders folders{ASSETS_DIR, data.path()};
    const std::string kept = "/courses/shared-136874829510387-1.toml";
    const std::string path = data.write(kept.substr(1), contents_of(released_sharing + kept));
    Finish finish = parse_finish(released_code("own-course"));
    finish.course.name = "Renamed";
    keep_shared_course(folders, finish);
    EXPECT_EQ(own_courses(folders), std::vector{path});
    EXPECT_EQ(load_course(path).name, "Renamed");
}

TEST(ReleasedCodes, OfAShippedCourseOpenThatCourse) {
    const Scratch data;
    EXPECT_EQ(keep_shared_course({ASSETS_DIR, data.path()}, parse_finish(released_code("shipped-course"))).id,
              "01-backboard");
}

} // namespace

} // namespace hopstone::testing
