#include "engine/core/random.hpp"
#include "game/files/catalogue.hpp"
#include "game/files/course_library.hpp"
#include "tests/support/scratch.hpp"

#include <gmock/gmock.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <set>

namespace hopstone::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

struct CarriedCourse {
    std::string name;
    std::string text;
    std::string history;
};
using CarriedCourses = std::vector<CarriedCourse>;

std::multiset<std::string> texts_at(const std::vector<std::string>& paths) {
    std::multiset<std::string> texts;
    for (const std::string& path : paths) {
        texts.insert(contents_of(path));
    }
    return texts;
}

/// One player's folder. The library never parses a course, so any text will do.
struct CourseMachine {
    Scratch data;
    Folders folders{"", data.path()};

    std::string write_by_hand(const std::string& text) const { return data.write("courses/hill.toml", text); }
    [[nodiscard]] std::multiset<std::string> listed() const { return texts_at(own_courses(folders)); }
    [[nodiscard]] std::multiset<std::string> removed() const { return texts_at(removed_courses(folders)); }

    [[nodiscard]] CarriedCourses exported() const {
        CourseLibrary library(folders);
        CarriedCourses courses;
        for (const std::string& path : own_courses(folders)) {
            courses.push_back(
                {std::filesystem::path(path).stem().string(), contents_of(path), library.history_of(path)});
        }
        library.save();
        return courses;
    }

    /// Returns how many were new.
    int take(const CarriedCourses& courses) const {
        CourseLibrary library(folders);
        int count = 0;
        for (const auto& [name, text, history] : courses) {
            count += library.keep(name, text, history).is_new() ? 1 : 0;
        }
        library.save();
        return count;
    }
};

class CourseMerge : public ::testing::Test {
protected:
    void SetUp() override {
        home.write_by_hand("first");
        first = home.exported();
        away.take(first);
    }

    CourseMachine home;
    CourseMachine away;
    CarriedCourses first;
};

TEST_F(CourseMerge, AnOldFileAfterAnEditAddsNoTwinAndKeepsTheEdit) {
    away.write_by_hand("second");
    EXPECT_EQ(away.take(first), 0);
    EXPECT_THAT(away.listed(), ElementsAre("second"));
}

TEST_F(CourseMerge, AFileWithNoHistoriesAddsNoTwinAfterAnEditInTheEditor) {
    const CourseMachine upgraded;
    write_course(upgraded.folders, upgraded.write_by_hand("first"), "second", true);
    EXPECT_EQ(upgraded.take({{"hill", "first", ""}}), 0);
    EXPECT_THAT(upgraded.listed(), ElementsAre("second"));
}

TEST_F(CourseMerge, AnEditTakesTheCoursesFileAndTheEarlierTextIsKept) {
    home.write_by_hand("second");
    EXPECT_EQ(away.take(home.exported()), 1);
    EXPECT_EQ(contents_of(away.data / "courses/hill.toml"), "second");
    EXPECT_THAT(away.listed(), ElementsAre("second"));
    EXPECT_THAT(away.removed(), ElementsAre("first"));
}

TEST_F(CourseMerge, EditsOnBothMachinesAreBothKept) {
    home.write_by_hand("home's");
    away.write_by_hand("away's");
    away.take(home.exported());
    EXPECT_THAT(away.listed(), ElementsAre("away's", "home's"));
}

TEST_F(CourseMerge, TheSameEditsInAnotherOrderAreBothKept) {
    for (const auto& [machine, text] : {std::pair{&home, "a"}, {&home, "b"}, {&away, "b"}, {&away, "a"}}) {
        write_course(machine->folders, machine->data / "courses/hill.toml", text, true);
    }
    const CarriedCourses from_home = home.exported();
    away.take(from_home);
    away.take(from_home);
    home.take(away.exported());
    EXPECT_THAT(away.listed(), ElementsAre("a", "b"));
    EXPECT_THAT(home.listed(), ElementsAre("a", "b"));
}

TEST_F(CourseMerge, AnEditThatWasUndoneIsUndoneElsewhere) {
    home.write_by_hand("second");
    const CarriedCourses second = home.exported();
    away.take(second);
    home.write_by_hand("first");
    away.take(home.exported());
    away.take(second);
    EXPECT_THAT(away.listed(), ElementsAre("first"));
}

TEST_F(CourseMerge, ASaveInTheMiddleOfAnImportIsNotReplaced) {
    home.write_by_hand("home's");
    CourseLibrary library(away.folders);
    away.write_by_hand("away's");
    const CarriedCourse course = home.exported().at(0);
    library.keep(course.name, course.text, course.history);
    EXPECT_THAT(away.listed(), ElementsAre("away's", "home's"));
}

TEST_F(CourseMerge, ANewCourseInAnOldOnesFileIsNoEditOfIt) {
    write_course(home.folders, home.data / "courses/hill.toml", "another", false);
    away.take(home.exported());
    EXPECT_THAT(away.listed(), ElementsAre("another", "first"));
}

TEST_F(CourseMerge, ARemovedCourseStaysRemovedAndWhole) {
    remove_course(away.folders, away.data / "courses/hill.toml");
    EXPECT_EQ(away.take(first), 0);
    EXPECT_THAT(away.listed(), IsEmpty());
    EXPECT_THAT(away.removed(), ElementsAre("first"));
}

TEST_F(CourseMerge, ACourseDeletedByHandComesBack) {
    std::filesystem::remove(away.write_by_hand("second"));
    away.take(first);
    EXPECT_THAT(away.listed(), ElementsAre("first"));
}

TEST_F(CourseMerge, AnEarlierTextThatWasRestoredTravelsBesideItsEdit) {
    home.write_by_hand("second");
    away.take(home.exported());
    restore_course(away.folders, removed_courses(away.folders).at(0));
    away.take(home.exported());
    home.take(away.exported());
    EXPECT_THAT(away.listed(), ElementsAre("first", "second"));
    EXPECT_THAT(home.listed(), ElementsAre("first", "second"));
}

TEST_F(CourseMerge, AFriendsCourseIsOneCourseWhicheverFinishCameWithIt) {
    const std::string heading(finish_heading);
    away.take({{"shared", heading + "# Ann's\nformat = 1\n", ""}});
    EXPECT_EQ(away.take({{"shared", heading + "# Bo's\n# finish\nformat = 1\n", ""}}), 0);
}

TEST_F(CourseMerge, DamagedHistoriesLoseNoCourse) {
    away.data.write("course-history.txt", "\xff\t\n1 zz\thill.toml\n9");
    away.take({{"hill", "second", "1 5 5"}, {"hill", "third", "2 what comes next"}});
    EXPECT_THAT(away.listed(), ElementsAre("first", "second", "third"));
}

TEST_F(CourseMerge, ManyOfOneNameEachGetAFile) {
    away.take({{"Hill", "b", ""}, {"hill", "c", ""}, {"hill", "b", ""}, {"hill!", "d", ""}});
    EXPECT_EQ(contents_of(away.data / "courses/hill-4.toml"), "d");
    EXPECT_THAT(away.listed(), ElementsAre("b", "c", "d", "first"));
}

// Looking through the folder for each course would make an import quadratic.
TEST_F(CourseMerge, KeepingACourseReadsNeitherTheFolderNorAnotherCourse) {
    CourseLibrary library(away.folders);
    const int watch = inotify_init1(IN_NONBLOCK);
    ASSERT_GE(inotify_add_watch(watch, away.folders.own_courses().c_str(), IN_ACCESS), 0);
    const auto has_been_read = [watch] {
        std::array<char, 4096> events{};
        return read(watch, events.data(), events.size()) > 0;
    };
    for (int number = 0; number < 10; ++number) {
        library.keep("hill", std::to_string(number));
    }
    EXPECT_FALSE(has_been_read());
    EXPECT_EQ(own_courses(away.folders).size(), 11);
    EXPECT_TRUE(has_been_read());
    close(watch);
}

// Every text is new when it is written, so the courses at the end are just the texts that nobody edited.
TEST(CourseMergeAtRandom, ThreeMachinesEndWithEveryLastEditOnce) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        engine::Random random(seed);

        const std::array<CourseMachine, 3> machines;
        std::vector<CarriedCourses> files{{}};
        std::set<std::string> unedited;
        for (int step = 0; step < 40; ++step) {
            const CourseMachine& machine = machines.at(random.below(machines.size()));
            const std::vector<std::string> paths = own_courses(machine.folders);
            const std::string text = std::to_string(step);
            if (const std::size_t deed = random.below(7); deed == 0 || paths.empty()) {
                machine.take({{"hill", text, ""}});
                unedited.insert(text);
            } else if (deed <= 2) {
                const std::string& path = paths.at(random.below(paths.size()));
                unedited.erase(contents_of(path));
                std::ofstream(path) << text;
                unedited.insert(text);
            } else if (deed <= 4) {
                files.push_back(machine.exported());
            } else {
                machine.take(files.at(random.below(files.size())));
            }
        }
        for (const CourseMachine& machine : machines) {
            files.push_back(machine.exported());
        }
        for (const CourseMachine& machine : machines) {
            for (std::size_t i = 0, start = random.below(files.size()); i < files.size(); ++i) {
                machine.take(files.at((start + i) % files.size()));
            }
            EXPECT_THAT(machine.listed(), ::testing::ElementsAreArray(unedited)) << "seed " << seed;
        }
    }
}

} // namespace

} // namespace hopstone::testing
