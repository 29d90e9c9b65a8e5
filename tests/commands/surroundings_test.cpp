#include "engine/core/error.hpp"
#include "game/app/desktop.hpp"
#include "game/records/catalogue.hpp"
#include "tests/support/process.hpp"

#include <gmock/gmock.h>
#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>

namespace hopstone::testing {

namespace {

TEST(DataFolder, IgnoresRelativePathsAsTheXdgSpecificationSays) {
    setenv("HOME", "/home/ada", 1);
    setenv("XDG_DATA_HOME", "/data", 1);
    EXPECT_EQ(data_folder({}), "/data/hopstone");
    setenv("XDG_DATA_HOME", "data", 1);
    EXPECT_EQ(data_folder({}), "/home/ada/.local/share/hopstone");
    unsetenv("HOME");
    if (const passwd* account = getpwuid(geteuid())) {
        EXPECT_EQ(data_folder({}), std::filesystem::path(account->pw_dir) / ".local/share/hopstone");
    } else {
        EXPECT_THROW(data_folder({}), engine::BadInput);
    }
}

TEST(OwnCourses, LeaveOutPipesAndFolders) {
    const Scratch data;
    const std::string course = data.write("courses/mine.toml", "");
    data.write("courses/folder.toml/file", "");
    ASSERT_EQ(mkfifo((data / "courses/pipe.toml").c_str(), 0600), 0);
    EXPECT_EQ(own_courses({.assets = {}, .data = data.path()}), std::vector{course});
}

} // namespace

} // namespace hopstone::testing
