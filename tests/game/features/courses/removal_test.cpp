#include "game/files/course_library.hpp"
#include "tests/support/courses.hpp"
#include "tests/support/game/in_game.hpp"

namespace hopstone::testing {
namespace {

class Removal : public AtTitle {
protected:
    void open_chapter(std::string_view chapter) {
        open(route::Courses{});
        session.click(chapter);
    }

    std::string path = folder.write("courses/hill.toml", one_jump_course);
};

TEST_F(Removal, OfACourseCanBeUndoneAtOnce) {
    open_chapter("Yours");
    session.click("Remove");
    EXPECT_THAT(own_courses(session.game.folders()), ::testing::IsEmpty());
    session.click("Undo");
    EXPECT_EQ(contents_of(path), one_jump_course);
    EXPECT_THAT(removed_courses(session.game.folders()), ::testing::IsEmpty());
}

TEST_F(Removal, OfACourseCanBeUndoneLater) {
    open_chapter("Yours");
    session.click("Remove");
    session.click("Yours");
    EXPECT_FALSE(session.shows("One jump"));
    session.click("Removed");
    session.click("Restore");
    EXPECT_EQ(contents_of(path), one_jump_course);
}

TEST_F(Removal, ThatFailsSaysWhyAndKeepsTheCourse) {
    folder.write("courses/removed", "a file in the folder's place");
    open_chapter("Yours");
    session.click("Remove");
    EXPECT_TRUE(session.shows("cannot write it"));
    EXPECT_EQ(contents_of(path), one_jump_course);
}

} // namespace

} // namespace hopstone::testing
