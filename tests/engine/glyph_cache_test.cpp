#include "engine/draw/glyph_cache.hpp"

#include <gtest/gtest.h>

namespace engine {
namespace {

/// Each picture is a square of its size, with its character and size as its place in the atlas.
class CachedGlyphs : public ::testing::Test {
protected:
    int drawn = 0;
    GlyphCache cache{[this](char32_t character, Weight /*weight*/, int pixel_size) {
        ++drawn;
        const Vec2 place{character, pixel_size};
        return Glyph{{{0, -pixel_size}, {pixel_size, 0}}, {place, place}};
    }};

    double size_drawn_at(char32_t character, int pixel_size) {
        return cache.picture(character, Weight::bold, pixel_size).in_atlas.min.y;
    }
};

TEST_F(CachedGlyphs, AreDrawnOnceForEachSizeAndWeight) {
    for (int round = 0; round < 3; ++round) {
        EXPECT_EQ(size_drawn_at(U'跳', 20), 20);
        EXPECT_EQ(size_drawn_at(U'跳', 30), 30);
        EXPECT_EQ(cache.picture(U'跳', Weight::regular, 30).in_atlas.min.x, 0x8df3);
    }
    EXPECT_EQ(drawn, 3);
}

TEST_F(CachedGlyphs, AreScaledFromTheNextSizeUpOrElseDown) {
    size_drawn_at('a', 10);
    size_drawn_at('a', 40);
    cache.allow_scaling(true);
    EXPECT_EQ(size_drawn_at('a', 12), 40);
    EXPECT_EQ(size_drawn_at('a', 80), 40);
    EXPECT_EQ(cache.picture('a', Weight::bold, 12).box.size(), Vec2(12, 12));
    EXPECT_EQ(drawn, 2);
}

TEST_F(CachedGlyphs, AreNeverScaledFromAnotherCharacterOrWeight) {
    cache.allow_scaling(true);
    size_drawn_at('a', 40);
    size_drawn_at('c', 40);
    cache.picture('b', Weight::regular, 40);
    EXPECT_FALSE(cache.has('b', Weight::bold));
    EXPECT_EQ(size_drawn_at('b', 12), 12);
    EXPECT_TRUE(cache.has('b', Weight::bold));
    EXPECT_TRUE(cache.scaled_glyphs().empty());
}

TEST_F(CachedGlyphs, AreSharpenedOneAtATimeOrAllWhenScalingEnds) {
    cache.allow_scaling(true);
    for (const int size : {40, 11, 12, 13}) {
        size_drawn_at('a', size);
    }
    cache.sharpen_next();
    EXPECT_EQ(drawn, 2);
    cache.allow_scaling(false);
    EXPECT_EQ(drawn, 4);
    for (const int size : {11, 12, 13}) {
        EXPECT_EQ(size_drawn_at('a', size), size);
    }
}

TEST_F(CachedGlyphs, AreNotScaledFromOneThatHasBeenCleared) {
    cache.allow_scaling(true);
    size_drawn_at('a', 40);
    size_drawn_at('a', 12);
    cache.clear();
    EXPECT_TRUE(cache.scaled_glyphs().empty());
    EXPECT_EQ(size_drawn_at('a', 12), 12);
}

} // namespace
} // namespace engine
