#include "engine/core/error.hpp"
#include "engine/data/document.hpp"
#include "engine/data/file.hpp"
#include "tests/support/scratch.hpp"

#include <gmock/gmock.h>
#include <sys/stat.h>

namespace engine {

namespace {

using hopstone::testing::contents_of;
using hopstone::testing::Scratch;

template <typename Job> std::string refusal_of(Job job) {
    try {
        job();
    } catch (const BadInput& error) {
        return error.what();
    }
    return "no refusal";
}

std::string refusal_of_text(const std::string& text) {
    return refusal_of([&] { Value::parse(text, "f"); });
}

TEST(Toml, SaysHowToMendAValueWithNoQuotes) {
    EXPECT_EQ(refusal_of_text("kind = ice\r\n"), "f:1: Put ice in quotes: \"ice\"");
    EXPECT_EQ(refusal_of_text("a = 1\nname = first try # mine"), "f:2: Put first try in quotes: \"first try\"");
    EXPECT_EQ(refusal_of_text("m = { a = 1, type = shuttle, b = 2 }"), "f:1: Put shuttle in quotes: \"shuttle\"");
    EXPECT_EQ(refusal_of_text("name = 小石头"), "f:1: Put 小石头 in quotes: \"小石头\"");
    EXPECT_EQ(refusal_of_text("vsync = True"), "f:1: Write True in lower case: true");
    EXPECT_THAT(refusal_of_text("kind = “ice”"), ::testing::HasSubstr("straight quotes"));
    EXPECT_THAT(refusal_of_text("kind = \"ice"), ::testing::Not(::testing::HasSubstr("in quotes")));
}

TEST(Toml, WithTooManyValuesIsRefusedWithoutBeingParsed) {
    // The parser would have stopped at the first line.
    std::string text = "not toml\n";
    while (text.size() < mebibyte) {
        text += "1,1,1,1,1,1,1,1,1,1,\n";
    }
    EXPECT_THAT(refusal_of_text(text), ::testing::HasSubstr("too many values"));
}

TEST(Files, ThatArePipesAreRefusedUnopened) {
    const Scratch folder;
    ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
    EXPECT_THAT(refusal_of([&] { read_file(folder / "pipe", 100); }), ::testing::HasSubstr("pipe or a device"));
}

TEST(Files, PastTheirLimitAreRefused) {
    const Scratch folder;
    const std::string path = folder.write("f", std::string(mebibyte + 1, 'x'));
    EXPECT_THAT(refusal_of([&] { read_file(path, mebibyte); }), ::testing::HasSubstr("limit of 1 MiB"));
    EXPECT_EQ(read_file(path, mebibyte + 1).size(), mebibyte + 1);
}

TEST(Files, PastASmallLimitAreToldItExactly) {
    const Scratch folder;
    const std::string path = folder.write("f", std::string(mebibyte, 'x'));
    EXPECT_THAT(refusal_of([&] { read_file(path, 65536); }), ::testing::EndsWith("limit of 64 KiB"));
    EXPECT_THAT(refusal_of([&] { read_file(path, 1000); }), ::testing::EndsWith("limit of 1000 bytes"));
}

TEST(Files, OnAFullDiskAreNamedWithTheCause) {
    EXPECT_THAT([] { write_file("/dev/full", "x"); },
                ::testing::ThrowsMessage<std::runtime_error>("/dev/full: cannot write it: No space left on device"));
}

TEST(Files, ThatCannotTakeTheirPlaceAreNamedWithTheCause) {
    const Scratch folder;
    const std::string finished = folder.write("finished", "x");
    EXPECT_THAT(
        [&] { replace_file(finished, folder / "absent/f"); },
        ::testing::ThrowsMessage<std::runtime_error>(folder / "absent/f: cannot write it: No such file or directory"));
}

TEST(Folders, ThatCannotBeMadeAreNamedWithTheCause) {
    const Scratch folder;
    const std::string path = folder.write("file", "") + "/courses";
    EXPECT_EQ(refusal_of([&] { make_folder(path); }), path + ": cannot write it: Not a directory");
}

TEST(Files, BehindALinkAreReplacedAndNotWrittenInPlace) {
    const Scratch folder;
    std::filesystem::create_hard_link(folder.write("target", "old"), folder / "witness");
    std::filesystem::create_symlink("target", folder / "link");
    write_file(folder / "link", "new");
    EXPECT_EQ(contents_of(folder / "target"), "new");
    EXPECT_EQ(contents_of(folder / "witness"), "old");
    EXPECT_TRUE(std::filesystem::is_symlink(folder / "link"));
}

TEST(Files, CanBeTriedForWritingWithNothingLeftBehind) {
    const Scratch folder;
    require_writable(folder / "new");
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
    for (const std::string& path : {folder / "absent/new", folder.path()}) {
        EXPECT_THAT(refusal_of([&] { require_writable(path); }), ::testing::HasSubstr("cannot write"));
    }
}

} // namespace

} // namespace engine
