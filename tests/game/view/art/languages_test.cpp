#include "game/files/catalogue.hpp"
#include "game/view/art/style/looks.hpp"
#include "tests/support/game/labels.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

constexpr const char* languages_folder = ASSETS_DIR "/languages";

auto texts_of(const std::string& code) {
    return Words::read(fmt::format("{}/{}.toml", languages_folder, code));
}

TEST(Languages, EachHasEveryTextWithTheSameSlots) {
    ASSERT_EQ(Words::languages(languages_folder).size(), 2);
    const auto chinese = texts_of("zh");
    for (const auto& [key, text] : texts_of("en")) {
        if (!key.ends_with("_one")) {
            ASSERT_TRUE(chinese.contains(key)) << key;
            for (const char* slot : {"{0}", "{1}", "{2}"}) {
                EXPECT_EQ(text.find(slot) == std::string::npos, chinese.at(key).find(slot) == std::string::npos) << key;
            }
        }
    }
}

TEST(Languages, EveryCourseHasAChineseNameAndHint) {
    const Folders folders{ASSETS_DIR, ""};
    const auto chinese = texts_of("zh");
    auto paths = shipped_courses(folders);
    paths.push_back(folders.playground());
    for (const std::string& path : paths) {
        EXPECT_TRUE(chinese.contains("course_name." + course_id(folders, path))) << path;
        EXPECT_TRUE(chinese.contains("course_hint." + course_id(folders, path))) << path;
    }
}

TEST(Languages, TheFontsHaveEveryCharacter) {
    engine::Fonts fonts(ASSETS_DIR "/fonts");
    ASSERT_FALSE(fonts.has(U'\U00013000'));
    for (const std::string& code : Words::languages(languages_folder)) {
        for (const auto& [key, text] : texts_of(code)) {
            for (const char32_t character : characters_of(text)) {
                EXPECT_TRUE(character == '\n' || fonts.has(character)) << key;
            }
        }
    }
}

TEST(Languages, OnlyEnglishHasASingular) {
    EXPECT_EQ(Words(languages_folder, "en").say("course.strokes", 1).view(), "1 stroke");
    EXPECT_EQ(Words(languages_folder, "en").say("course.strokes", 11).view(), "11 strokes");
    EXPECT_EQ(Words(languages_folder, "zh").say("course.strokes", 1).view().find("stroke"), std::string::npos);
}

} // namespace
} // namespace hopstone::testing
