#include "tests/support/scratch.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <gtest/gtest.h>
#include <iterator>
#include <map>
#include <set>
#include <sstream>

namespace {

namespace fs = std::filesystem;
using Names = std::set<std::string>;

/// A folder as CMake names its target, such as game_sim_rules.
std::string layer_of(std::string folder) {
    std::replace(folder.begin(), folder.end(), '/', '_');
    return folder;
}

/// What each layer uses, as CMake has it.
std::map<std::string, Names> read_layers() {
    std::map<std::string, Names> layers;
    std::ifstream file(BUILD_DIR "/layers.txt");
    for (std::string line; std::getline(file, line);) {
        std::istringstream words(line);
        std::string layer;
        words >> layer;
        layers[layer] = Names(std::istream_iterator<std::string>(words), {});
    }
    return layers;
}

/// The only folders, with those inside them, that may include each library. No header may.
const std::map<std::string, Names>& libraries() {
    static const std::map<std::string, Names> table{
        {"<SDL", {"engine/platform", "engine/fonts", "engine/gl"}},
        {"<curl", {"engine/net"}},
        {"<libspeechd", {"engine/speech"}},
        {"<microhttpd", {"engine/serve"}},
        {"<zlib", {"engine/serve"}},
        {"<sodium", {"game/server"}},
        {"<windows", {"engine/os", "engine/net", "engine/platform", "engine/fonts", "engine/serve", "engine/speech"}},
        {"<winsock", {"engine/serve"}},
        {"<ws2tcpip", {"engine/serve"}},
        {"<fontconfig", {"engine/fonts"}},
        {"<fribidi", {"engine/fonts"}},
        {"<hb", {"engine/fonts"}},
        {"\"engine/gl/opengl.hpp", {"engine/gl"}},
        {"<unistd", {"engine/os", "engine/serve", "engine/platform", "game/shell/web/sqlite"}},
        {"<utf8.h", {"engine/core"}},
        {"<utf8proc", {"game/server"}},
        {"<linebreak", {"engine/draw"}},
        {"<toml", {"engine/data"}},
        {"<SQLite", {"game/store", "game/server", "game/features"}},
        {"<sqlite", {"game/store", "game/server", "game/features/data", "game/shell/web/sqlite"}},
        {"<CLI", {"game/shell/commands", "game/server"}},
        {"<nlohmann", {"game/shell", "game/server", "game/features/friends", "game/features/rooms"}},
        {"<qrcodegen", {"game/features/rooms"}},
        // A token is a secret, so it cannot come from a seed.
        {"<random>", {"game/shell", "game/files"}},
    };
    return table;
}

Names reachable_from(const std::string& layer) {
    static const std::map<std::string, Names> layers = read_layers();
    Names found;
    for (std::vector<std::string> open{layer}; !open.empty();) {
        const std::string next = open.back();
        open.pop_back();
        const bool is_new = found.insert(next).second;
        if (is_new && layers.contains(next)) {
            open.insert(open.end(), layers.at(next).begin(), layers.at(next).end());
        }
    }
    return found;
}

bool is_source(const fs::path& file) {
    return file.extension() == ".cpp" || file.extension() == ".hpp";
}

struct Include {
    fs::path file;
    std::string folder;
    /// With its opening quote or bracket.
    std::string target;
};

std::vector<Include> all_includes() {
    std::vector<Include> includes;
    for (const char* half : {"engine", "game"}) {
        for (const auto& entry : fs::recursive_directory_iterator(fs::path(SOURCE_DIR) / half)) {
            const std::string folder = fs::relative(entry.path().parent_path(), SOURCE_DIR).generic_string();
            std::ifstream file(entry.path());
            for (std::string line; is_source(entry.path()) && std::getline(file, line);) {
                if (line.starts_with("#include ")) {
                    includes.push_back({entry.path(), folder, line.substr(9)});
                }
            }
        }
    }
    EXPECT_GT(includes.size(), 100U);
    return includes;
}

TEST(Layers, IncludeOnlyWhatLiesBeneathThem) {
    for (const auto& [file, folder, target] : all_includes()) {
        if (target.starts_with('"')) {
            const std::string included = layer_of(target.substr(1, target.rfind('/') - 1));
            EXPECT_TRUE(reachable_from(layer_of(folder)).contains(included)) << file << target;
        }
    }
}

TEST(Layers, KeepEachLibraryToItsOwnFolders) {
    for (const Include& include : all_includes()) {
        const auto holds_file = [&](const std::string& folder) { return include.folder.starts_with(folder); };
        for (const auto& [library, users] : libraries()) {
            const bool is_allowed =
                std::any_of(users.begin(), users.end(), holds_file) && include.file.extension() == ".cpp";
            EXPECT_TRUE(is_allowed || !include.target.starts_with(library)) << include.file << include.target;
        }
    }
}

TEST(Layers, LeaveThreadsToTheExecutor) {
    for (const auto& entry : fs::recursive_directory_iterator(fs::path(SOURCE_DIR) / "game")) {
        const std::string text = is_source(entry.path()) ? hopstone::testing::contents_of(entry.path()) : "";
        for (const char* banned : {"std::thread", "std::jthread", "std::async", "<future>"}) {
            EXPECT_EQ(text.find(banned), std::string::npos) << entry.path() << banned;
        }
    }
}

TEST(Layers, BeneathTheShellsAreHandedTheDate) {
    for (const auto& entry : fs::recursive_directory_iterator(fs::path(SOURCE_DIR) / "game")) {
        const std::string path = fs::relative(entry.path(), SOURCE_DIR).generic_string();
        const bool may_read_date =
            path.starts_with("game/shell/") || path.starts_with("game/sim/calendar/clock.") ||
            (path.starts_with("game/server/") && entry.path().parent_path().filename() == "server");
        if (is_source(entry.path()) && !may_read_date) {
            EXPECT_EQ(hopstone::testing::contents_of(entry.path()).find("system_clock"), std::string::npos) << path;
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
    for (const char* layer : {"engine/physics", "engine/action", "game/sim", "game/match"}) {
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
