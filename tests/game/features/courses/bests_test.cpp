#include "tests/support/courses.hpp"
#include "tests/support/game/in_game.hpp"

#include <filesystem>

namespace hopstone::testing {
namespace {

using CourseBests = InGame;

TEST_F(CourseBests, StayWithARenamedCourseAndNotWithAnEditedOne) {
    const std::string path = folder.write("courses/a.toml", one_jump_course);
    open(route::CourseAt{path});
    play_to_the_goal(session, load_course(path));
    const auto shows_a_best = [&] {
        open(route::Courses{});
        session.click("Yours");
        return session.shows("Best 1");
    };
    std::filesystem::remove(path);
    open_title();
    folder.write("courses/b.toml", replaced(one_jump_course, "par", "hint = 'renamed'\npar"));
    EXPECT_TRUE(shows_a_best());
    folder.write("courses/b.toml", replaced(one_jump_course, "4.5", "4.6"));
    EXPECT_FALSE(shows_a_best());
}

TEST(FirstReleasesStars, CarryOverToShippedAndOwnCourses) {
    const Scratch data;
    const std::string own = data.write("courses/own.toml", one_jump_course);
    for (const std::string& id : {std::string("01-backboard"), own}) {
        RunDraft run{{.table = tables::courses, .course = id, .score = {.points = 1, .jumps = 7}, .finished = true}};
        Store(data.path(), test_clock()).save(run);
    }
    Session session(data.path());
    session.game.go(route::Title{});
    session.settle();
    std::filesystem::rename(own, data / "courses/renamed.toml");
    session.game.go(route::Courses{});
    session.settle();
    EXPECT_TRUE(session.shows("Par 2 · Best 7"));
    session.click("Yours");
    EXPECT_TRUE(session.shows("Best 7"));
}

} // namespace
} // namespace hopstone::testing
