// These need the Noto fonts, for scripts that the game's own fonts lack.

#include "engine/core/text.hpp"
#include "engine/fonts/fonts.hpp"

#include <gtest/gtest.h>
#include <span>

namespace engine {
namespace {

class Shaping : public ::testing::Test {
protected:
    std::u32string arranged(std::string_view line) {
        std::u32string characters;
        for (line = fonts.arranged(line); !line.empty();) {
            characters += take_character(line);
        }
        return characters;
    }

    /// Of a word that is shaped as one.
    GlyphPicture picture_of(std::string_view word) {
        const std::u32string shown = arranged(word);
        EXPECT_EQ(shown.size(), 1) << word;
        return fonts.draw(shown.at(0), Weight::regular, 60);
    }

    /// How many columns of it have ink after one that has none.
    int strokes_in(std::string_view word) {
        const GlyphPicture picture = picture_of(word);
        const auto width = static_cast<std::size_t>(picture.box.size().x);
        std::vector<bool> inked(width + 1);
        for (std::size_t pixel = 0; pixel < picture.coverage.size(); ++pixel) {
            inked[pixel % width + 1] = inked[pixel % width + 1] || picture.coverage[pixel] > 60;
        }
        int strokes = 0;
        for (std::size_t column = 1; column <= width; ++column) {
            strokes += inked[column] && !inked[column - 1] ? 1 : 0;
        }
        return strokes;
    }

    Fonts fonts{"no such folder"};
};

TEST_F(Shaping, LeavesTheGamesOwnLanguagesAlone) {
    EXPECT_EQ(arranged("Best 12 · 跳一跳 é"), U"Best 12 · 跳一跳 é");
}

TEST_F(Shaping, JoinsArabicLetters) {
    EXPECT_EQ(strokes_in("محمد"), 1);
    // None of these letters joins the next.
    EXPECT_EQ(strokes_in("ااا"), 3);
}

TEST_F(Shaping, SetsHebrewFromTheRight) {
    const char32_t first = arranged("דוד").at(0);
    const char32_t second = arranged("לוי").at(0);
    EXPECT_EQ(arranged("a דוד לוי b"), (std::u32string{'a', ' ', second, ' ', first, ' ', 'b'}));

    // Lamed is the only letter that rises above the others, and it is this word's first.
    const GlyphPicture word = picture_of("לוי");
    const auto top_row = std::span(word.coverage).first(static_cast<std::size_t>(word.box.size().x));
    EXPECT_GT(std::max_element(top_row.begin(), top_row.end()) - top_row.begin(), word.box.size().x / 3);
}

TEST_F(Shaping, StacksThaiMarksOnTheirLetter) {
    const Vec2 bare = picture_of("น").box.size();
    const Vec2 vowelled = picture_of("นี").box.size();
    const Vec2 toned = picture_of("นี่").box.size();
    EXPECT_NEAR(toned.x, bare.x, 6);
    EXPECT_GT(vowelled.y, bare.y + 5);
    EXPECT_GT(toned.y, vowelled.y + 5);
}

TEST_F(Shaping, DrawsEmojiInColourAndAtTheTextsSize) {
    for (const char* emoji : {"🍎", "👩‍🚀", "🇳🇿", "❤️", "👍🏽"}) {
        const GlyphPicture picture = picture_of(emoji);
        EXPECT_NEAR(picture.box.size().x, 70, 12) << emoji;
        EXPECT_EQ(picture.colours.size(), 3 * picture.coverage.size()) << emoji;
    }
    const GlyphPicture apple = picture_of("🍎");
    const auto middle = static_cast<std::size_t>(apple.box.size().x * (std::floor(apple.box.size().y * 0.6) + 0.5));
    EXPECT_GT(apple.colours.at(3 * middle), apple.colours.at(3 * middle + 1) + 100);
}

TEST_F(Shaping, TakesAnyBytes) {
    for (const char* text : {"\xff\xfe", "\u200d", "\u0301", "\U000f0000", "\U0010ffff", "a\u200d", "\U0001f1f3"}) {
        for (const char32_t character : arranged(text)) {
            EXPECT_LT(fonts.advance(character, Weight::bold), 3) << text;
            EXPECT_LT(fonts.draw(character, Weight::bold, 20).box.size().x, 70) << text;
        }
    }
}

} // namespace

} // namespace engine
