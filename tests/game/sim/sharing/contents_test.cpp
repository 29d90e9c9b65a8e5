#include "game/sim/sharing/contents.hpp"
#include "tests/support/scratch.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

TEST(Contents, OfACourseAreACourseEvenWithAFinishInAComment) {
    const std::string course = contents_of(ASSETS_DIR "/courses/01-backboard.toml");
    const std::string finish = contents_of(SOURCE_DIR "/tests/fixtures/course-code-100.txt");
    EXPECT_EQ(contents_of_text(course), Contents::course);
    EXPECT_EQ(contents_of_text("# " + finish + "\n" + course), Contents::course);
    EXPECT_EQ(contents_of_text(replaced(course, "[ball]", "[bal")), Contents::course);
}

TEST(Contents, OfAReplayThatIsCutShortAreAReplay) {
    EXPECT_EQ(contents_of_text("format = 1\r\nrules\u00a0= 1\r\nseed = 5\r\n[[piece]]\r\nat = [0,"), Contents::replay);
}

TEST(Contents, OfADamagedCodeAreACode) {
    EXPECT_EQ(contents_of_text("seed = 5, beat this: hopstone:01002"), Contents::share_code);
}

TEST(Contents, OfAnythingElseAreUnknown) {
    for (const char* text : {"", "\x89PNG\r\n", "format = 1\nball = \"pip\"\n", "Hopstone: a game"}) {
        EXPECT_EQ(contents_of_text(text), Contents::unknown) << text;
    }
}

} // namespace

} // namespace hopstone::testing
