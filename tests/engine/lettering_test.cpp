#include "engine/draw/lettering.hpp"

#include <gmock/gmock.h>

namespace engine {
namespace {

using ::testing::ElementsAre;

class SquareGlyphs final : public Glyphs {
public:
    double advance(char32_t /*character*/, Weight /*weight*/) override { return 1; }
    Glyph picture(char32_t /*character*/, Weight /*weight*/, int /*pixel_size*/) override { return {}; }
};

std::vector<std::string> wrapped(std::string_view text, double columns) {
    SquareGlyphs glyphs;
    DrawList list;
    list.glyphs = &glyphs;
    std::vector<std::string> lines;
    while (!text.empty()) {
        lines.emplace_back(take_line(Pen(list), text, {.size = 1, .wrap_width = columns}));
    }
    return lines;
}

TEST(Wrapping, BreaksEnglishBetweenWordsAndDropsTheSpaces) {
    EXPECT_THAT(wrapped("hold to charge, then jump", 7), ElementsAre("hold to", "charge,", "then", "jump"));
    EXPECT_THAT(wrapped("hold    on", 5), ElementsAre("hold", "on"));
    EXPECT_THAT(wrapped("I don’t", 6), ElementsAre("I", "don’t"));
    EXPECT_THAT(wrapped("the D-pad", 7), ElementsAre("the", "D-pad"));
    EXPECT_THAT(wrapped("home/courses", 8), ElementsAre("home/", "courses"));
}

TEST(Wrapping, KeepsChinesePunctuationWithItsCharacter) {
    EXPECT_THAT(wrapped("按住蓄力松开起跳", 3), ElementsAre("按住蓄", "力松开", "起跳"));
    EXPECT_THAT(wrapped("按住蓄力，松开。", 4), ElementsAre("按住蓄", "力，松", "开。"));
    EXPECT_THAT(wrapped("按住（空格）", 4), ElementsAre("按住（空", "格）"));
    EXPECT_THAT(wrapped("请按住“空格”", 4), ElementsAre("请按住", "“空格”"));
    EXPECT_THAT(wrapped("请按住Space", 6), ElementsAre("请按住", "Space"));
}

TEST(Wrapping, EndsALineAtEachNewline) {
    EXPECT_THAT(wrapped("one\n\n two\n", 4), ElementsAre("one", "", " two"));
    EXPECT_THAT(wrapped("full \nnext", 4), ElementsAre("full", "next"));
}

TEST(Wrapping, CutsWhatHasNoBreakAndAlwaysMovesOn) {
    EXPECT_THAT(wrapped("trampoline", 4), ElementsAre("tram", "poli", "ne"));
    EXPECT_THAT(wrapped("跳a", 0), ElementsAre("跳", "a"));
    EXPECT_THAT(wrapped("ab\xe8\xb7", 3), ElementsAre("ab\xe8", "\xb7"));
}

TEST(Wrapping, FillsAVeryWideLine) {
    const std::string word(600, 'a');
    EXPECT_THAT(wrapped(word + " jump", 603), ElementsAre(word, "jump"));
}

} // namespace
} // namespace engine
