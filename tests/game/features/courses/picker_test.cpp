#include "tests/support/courses.hpp"
#include "tests/support/game/in_game.hpp"

namespace hopstone::testing {
namespace {

using Picker = AtTitle;

TEST_F(Picker, OpensWhereItWasLeft) {
    session.use("courses");
    session.use("glacier");
    session.use("back");
    session.use("courses");
    EXPECT_TRUE(session.menu().find("glacier")->is_chosen);
}

TEST_F(Picker, OpensAtFirstOnTheChapterWithAnUnfinishedCourse) {
    for (const CourseFile& file : shipped_in_order(session.game.folders())) {
        if (file.course.shown_land() == LandId::dawn) {
            store_run(
                1,
                {.table = tables::courses, .seed = fingerprint_of(file.course), .course = file.id, .finished = true});
        }
    }
    session.use("courses");
    session.settle();
    EXPECT_TRUE(session.menu().find("bamboo")->is_chosen);
}

TEST_F(Picker, PutsLevel2BeforeLevel10) {
    for (const char* name : {"Level-10", "level-2", "level"}) {
        folder.write(fmt::format("courses/{}.toml", name), replaced(one_jump_course, "One jump", name));
    }
    session.use("courses");
    session.use("own");
    EXPECT_EQ(label_of(*session.menu().find("course_1")), "level, Par 1, 0 stars");
    EXPECT_EQ(label_of(*session.menu().find("course_2")), "level-2, Par 1, 0 stars");
}

} // namespace
} // namespace hopstone::testing
