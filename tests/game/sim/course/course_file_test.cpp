#include "engine/core/error.hpp"
#include "game/sim/course/course_file.hpp"
#include "game/sim/course/course_writer.hpp"
#include "game/sim/course/piece_format.hpp"
#include "game/sim/generator/classic/classic_generator.hpp"
#include "game/sim/rulesets/seeds.hpp"

#include <gtest/gtest.h>

namespace hopstone {
namespace {

std::string head() {
    return "format = 1\n[ball]\nat = [0, 50]\n";
}

/// The piece's keys begin on line 7.
std::string with_piece(const std::string& keys) {
    return head() + "[[piece]]\nat = [1, 2]\nsize = [3, 1]\n" + keys + "\n";
}

std::string error_of(const std::string& text) {
    try {
        parse_course(text, "my.toml");
    } catch (const engine::BadInput& error) {
        return error.what();
    }
    return "accepted";
}

std::string repeated(const std::string& text, int times) {
    std::string all;
    for (int done = 0; done < times; ++done) {
        all += text;
    }
    return all;
}

TEST(CourseFile, AsPeopleSaveItLoadsLikeACleanOne) {
    const Course clean = parse_course(with_piece("kind = \"ice\"\nangle = 5.0"), "a");
    const Course saved = parse_course("\xef\xbb\xbf"
                                      "format = 1.0\r\nname = \"跳一跳\"\r\n\r\n[ball]\r\nat = [0.0, 50]\r\n\r\n"
                                      "[[piece]]\r\nkind = \"ICE \"\r\nat = [1.0, 2.0]\r\nsize = [3.0, 1]\r\nangle = 5",
                                      "b");
    EXPECT_EQ(saved.pieces, clean.pieces);
    EXPECT_EQ(saved.name, "跳一跳");
    EXPECT_EQ(clean.pieces.at(0).material.friction, 0.17);
}

TEST(CourseFile, IsWrittenInFormat2EvenWithNoLand) {
    EXPECT_TRUE(course_text(Course{}).starts_with("format = 2\n"));
}

TEST(CourseFile, OfFormat1KeepsItsFormatUntilItIsGivenALand) {
    const Course old = parse_course(head(), "a");
    Course edited = old;
    edited.par = 3;
    EXPECT_TRUE(revised_course_text(head(), old, edited, {}).starts_with("format = 1\n"));
    edited.land = LandId::dusk;
    EXPECT_TRUE(revised_course_text(head(), old, edited, {}).starts_with("format = 2\n"));
}

TEST(CourseFile, MistakesAreNamedWithTheirLine) {
    const std::vector<std::array<std::string, 3>> cases{
        {with_piece("bounse = 1"), "my.toml:7:", "unknown key 'bounse'"},
        {with_piece("bounce = 0,5"), "my.toml:7:", "not a comma"},
        {with_piece("bounce = \"0.5\""), "my.toml:7:", "must be a number"},
        {with_piece("friction = nan"), "my.toml:7:", "finite"},
        {with_piece("kind = \"lava\""), "my.toml:7:", "unknown kind 'lava'"},
        {with_piece("ellipse = { a = 1, c = 2, period = 4 }"), "my.toml:7:", "greater than"},
        {with_piece("spin = { period = 0 }"), "my.toml:7:", "'period' is 0"},
        {with_piece("shuttle = { by = [900, 0], period = 1 }"), "my.toml:7:", "speed limit"},
        {with_piece("orbit = { around = [0, 0], period = 3 }\nspin = { period = 3 }"), "my.toml:8:", "one motion"},
        {with_piece("kind = \"sparks\"\nsparks = [{ at = [9, 0], velocity = [1, 1] }]"),
         "my.toml:8:", "middle of its cage"},
        {head() + "[[piece]]\nat = [1,5, 2]\nsize = [1, 1]", "my.toml:5:", "not a comma"},
        {head() + "[[piece]]\nat = [1, 2]", "my.toml:4:", "no 'size'"},
        {head() + "[piece]\nat = [1, 2]", "my.toml:4:", "[[piece]]"},
        {head() + "[[piece]]\nat = [0, 49.5]\nsize = [1, 1]", "my.toml:4:", "starts inside"},
        {head() + "[[piece]]\nat = [2e8, 0]\nsize = [1, 1]", "my.toml:5:", "limit"},
        {head() + "[[piece]]\nat = [0, 0]\nsize = [1, 0.001]", "my.toml:6:", "limit"},
        {head() + "velocity = [800, 800]", "my.toml:4:", "speed limit"},
        {head() + repeated("[[piece]]\n", 10001), "my.toml:10004:", "limit of 10000"},
        {head() + repeated("a.", 400000) + "a = 1", "my.toml:4:", "line is longer"},
        {head() + "a = " + repeated("[", 100) + repeated("]", 100), "my.toml:4:", "nested"},
        {head() + "a = [\n" + repeated("{" + repeated("a.", 199) + "a = [\n", 120) + repeated("]}\n", 120) + "]",
         "my.toml:5:", "nested"},
        {"format = 3\nshiny = true", "my.toml:1:", "newer version"},
        {"", "my.toml:1:", "'format' is missing"},
        {"format = 1", "my.toml:1:", "'ball' is missing"},
    };
    for (const auto& [text, place, cause] : cases) {
        const std::string error = error_of(text);
        EXPECT_TRUE(error.starts_with(place) && error.find(cause) != std::string::npos)
            << error << "\nwanted " << cause;
    }
}

TEST(CourseFile, MotionsFollowTheirFormulas) {
    const double u = 2 * std::numbers::pi * 0.7 / -3;
    const std::vector<std::pair<std::string, Vec2>> cases{
        {"shuttle = { by = [2, 4], period = -3 }", Vec2{1, 2} + Vec2{2, 4} * (1 - std::cos(u)) / 2.0},
        {"ellipse = { a = 5, c = 3, period = -3 }", {1 - 5 * std::cos(u), 2 + 4 * std::sin(u)}},
        {"orbit = { around = [0, 2], period = -3 }", {std::cos(u), 2 + std::sin(u)}},
    };
    for (const auto& [motion, expected] : cases) {
        const Blueprint blueprint(parse_course(with_piece(motion), "a").pieces.at(0));
        EXPECT_NEAR(engine::length(blueprint.pose_at(6.7).position - expected), 0, 1e-12) << motion;
    }
    const Blueprint spinner(parse_course(with_piece("angle = 90\nspin = { period = -3 }"), "a").pieces.at(0));
    EXPECT_NEAR(spinner.pose_at(0.7).angle, 0.25 - 0.7 / 3, 1e-12);
}

TEST(CourseFile, HoldsEveryGeneratedPieceToTheBit) {
    const StretchSource generator = classic_rules.course(5);
    for (int number = 0; number < 60; ++number) {
        for (Piece piece : generator()) {
            piece.stretch = 0;
            engine::TomlWriter file;
            write_piece(file, piece);
            EXPECT_EQ(parse_course(head() + file.text(), "a").pieces.at(0), piece);
        }
    }
}

} // namespace
} // namespace hopstone
