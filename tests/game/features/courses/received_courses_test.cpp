#include "game/features/courses/received_courses.hpp"
#include "game/files/course_library.hpp"
#include "game/sim/course/course_writer.hpp"
#include "game/sim/sharing/finish_proof.hpp"
#include "tests/support/finishes.hpp"
#include "tests/support/scratch.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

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
