#include "tests/support/scratch.hpp"

#include <filesystem>
#include <fstream>
#include <gtest/gtest.h>
#include <map>
#include <set>

namespace {

namespace fs = std::filesystem;
using Names = std::set<std::string>;

/// What each folder may include, besides whatever those may.
const std::map<std::string, Names>& layers() {
    static const std::map<std::string, Names> table{
        {"engine/core", {}},
        {"engine/work", {"engine/os"}},
        {"engine/os", {}},
        {"engine/data", {"engine/core", "engine/os"}},
        {"engine/ecs", {"engine/core"}},
        {"engine/action", {"engine/core"}},
        {"engine/physics", {"engine/ecs", "engine/action"}},
        {"engine/draw", {"engine/core"}},
        {"engine/audio", {"engine/core"}},
        {"engine/ui", {"engine/draw", "engine/action"}},
        {"engine/platform", {"engine/audio"}},
        {"engine/fonts", {"engine/draw"}},
        {"engine/gl", {"engine/fonts", "engine/data"}},
        {"engine/net", {"engine/work"}},
        {"engine/serve", {"engine/core"}},
        {"game/rules", {"engine/physics"}},
        {"game/course", {"game/rules", "engine/data"}},
        {"game/generator", {"game/course", "engine/work"}},
        {"game/generator/classic", {"game/generator"}},
        {"game/generator/journey", {"game/generator"}},
        {"game/modes", {"game/generator/classic", "game/generator/journey", "game/outfits"}},
        {"game/outfits", {}},
        {"game/sharing", {"game/modes"}},
        {"game/progress", {"game/sharing"}},
        {"game/editor", {"game/records"}},
        {"game/records", {"game/progress"}},
        {"game/board", {"game/sharing"}},
        {"game/board/server", {"game/board", "game/records", "engine/serve"}},
        {"game/board/client", {"game/board", "game/records", "engine/net"}},
        {"game/play", {"game/records", "game/board"}},
        {"game/lands", {"game/rules", "engine/data", "engine/draw"}},
        {"game/art", {"game/course", "game/lands", "game/outfits"}},
        {"game/sound", {"game/rules", "game/outfits", "engine/audio", "engine/data"}},
        {"game/stage", {"game/play", "game/art", "game/sound"}},
        {"game/screens/kit", {"game/stage", "game/board/client", "engine/ui"}},
        {"game/screens/career", {"game/screens/kit"}},
        {"game/screens/menus", {"game/screens/career"}},
        {"game/screens/records", {"game/screens/kit"}},
        {"game/screens/playing", {"game/screens/records", "game/screens/career"}},
        {"game/screens/editing", {"game/screens/kit", "game/editor"}},
        {"game/screens", {"game/screens/playing", "game/screens/menus", "game/screens/editing"}},
        {"game/shell", {"game/screens", "engine/gl"}},
        {"game/app", {"game/shell", "engine/platform"}},
        {"game/page", {"game/shell"}},
    };
    return table;
}

/// The only folders that may include each library, and then never from a header.
const std::map<std::string, Names>& libraries() {
    static const std::map<std::string, Names> table{
        {"<SDL", {"engine/platform", "engine/fonts", "engine/gl"}},
        {"<curl", {"engine/net"}},
        {"<microhttpd", {"engine/serve"}},
        {"<zlib", {"engine/serve"}},
        {"<sodium", {"game/board/server"}},
        {"<windows", {"engine/os", "engine/net", "engine/platform", "engine/fonts"}},
        {"<fontconfig", {"engine/fonts"}},
        {"<fribidi", {"engine/fonts"}},
        {"<hb", {"engine/fonts"}},
        {"\"engine/gl/opengl.hpp", {"engine/gl"}},
        {"<unistd", {"engine/os", "engine/serve"}},
        {"<utf8.h", {"engine/core"}},
        {"<utf8proc", {"game/board/server"}},
        {"<linebreak", {"engine/draw"}},
        {"<toml", {"engine/data"}},
        {"<SQLite", {"game/records", "game/board/server"}},
        {"<sqlite", {"game/records", "game/board/server"}},
        {"<CLI", {"game/app", "game/board/server"}},
        {"<nlohmann", {"game/app", "game/shell", "game/board/server", "game/board/client"}},
        // A token is a secret, so it cannot come from a seed.
        {"<random>", {"game/shell", "game/board/client"}},
    };
    return table;
}

Names reachable_from(const std::string& layer) {
    Names found;
    for (std::vector<std::string> open{layer}; !open.empty();) {
        const std::string next = open.back();
        open.pop_back();
        found.insert(next);
        open.insert(open.end(), layers().at(next).begin(), layers().at(next).end());
    }
    return found;
}

void check_include(const fs::path& file, const std::string& layer, const std::string& target) {
    if (target.starts_with('"')) {
        EXPECT_TRUE(reachable_from(layer).contains(target.substr(1, target.rfind('/') - 1))) << file << target;
    }
    for (const auto& [library, users] : libraries()) {
        if (target.starts_with(library)) {
            EXPECT_TRUE(users.contains(layer) && file.extension() == ".cpp") << file << target;
        }
    }
}

TEST(Layers, IncludeOnlyWhatLiesBeneathThem) {
    int includes = 0;
    for (const char* half : {"engine", "game"}) {
        for (const auto& entry : fs::recursive_directory_iterator(fs::path(SOURCE_DIR) / half)) {
            const std::string layer = fs::relative(entry.path().parent_path(), SOURCE_DIR).generic_string();
            std::ifstream file(entry.path());
            for (std::string line; entry.is_regular_file() && std::getline(file, line);) {
                if (line.starts_with("#include ")) {
                    check_include(entry.path(), layer, line.substr(9));
                    ++includes;
                }
            }
        }
    }
    EXPECT_GT(includes, 100);
}

TEST(Layers, LeaveThreadsToTheExecutor) {
    for (const auto& entry : fs::recursive_directory_iterator(fs::path(SOURCE_DIR) / "game")) {
        const std::string text = entry.is_regular_file() ? hopstone::testing::contents_of(entry.path()) : "";
        for (const char* banned : {"std::thread", "std::jthread", "std::async"}) {
            EXPECT_EQ(text.find(banned), std::string::npos) << entry.path() << banned;
        }
    }
}

TEST(Layers, ThatMakeSoundTakeNoLock) {
    for (const auto& entry : fs::directory_iterator(fs::path(SOURCE_DIR) / "engine/audio")) {
        for (const char* banned : {"mutex", "condition_variable", ".wait("}) {
            EXPECT_EQ(hopstone::testing::contents_of(entry.path()).find(banned), std::string::npos) << entry.path();
        }
    }
}

TEST(Layers, ThatSimulateCallNoFunctionThatRoundsDifferentlyElsewhere) {
    for (const char* layer : {"engine/physics", "engine/action", "game/rules", "game/course", "game/generator",
                              "game/modes", "game/sharing", "game/play"}) {
        for (const auto& entry : fs::recursive_directory_iterator(fs::path(SOURCE_DIR) / layer)) {
            const std::string text = entry.is_regular_file() ? hopstone::testing::contents_of(entry.path()) : "";
            for (const char* banned : {"std::sin", "std::cos", "std::tan", "std::atan", "std::exp", "std::log(",
                                       "std::pow", "std::hypot", "unordered_", "float "}) {
                EXPECT_EQ(text.find(banned), std::string::npos) << entry.path() << banned;
            }
        }
    }
}

} // namespace
