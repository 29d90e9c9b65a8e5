#include "engine/core/error.hpp"
#include "engine/os/os.hpp"
#include "game/files/catalogue.hpp"
#include "game/shell/desktop/desktop.hpp"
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

TEST(Languages, ComeInTheOrderThatGettextHas) {
    using Codes = std::vector<std::string>;
    for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES"}) {
        setenv(variable, "", 1);
    }
    setenv("LANG", "en_US.UTF-8", 1);
    EXPECT_EQ(engine::preferred_languages(), Codes{"en_US"});
    setenv("LC_MESSAGES", "fr_FR@euro", 1);
    EXPECT_EQ(engine::preferred_languages(), Codes{"fr_FR"});
    setenv("LC_ALL", "zh_CN.UTF-8", 1);
    EXPECT_EQ(engine::preferred_languages(), Codes{"zh_CN"});
    setenv("LANGUAGE", "de:en_GB", 1);
    EXPECT_EQ(engine::preferred_languages(), (Codes{"de", "en_GB", "zh_CN"}));
    setenv("LC_ALL", "C", 1);
    EXPECT_EQ(engine::preferred_languages(), Codes{});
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
