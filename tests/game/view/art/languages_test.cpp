#include "engine/fonts/fonts.hpp"
#include "game/files/catalogue.hpp"
#include "game/view/art/style/language_file.hpp"
#include "game/view/art/style/locale.hpp"
#include "game/view/scene/wording.hpp"
#include "tests/support/game/labels.hpp"
#include "tests/support/scratch.hpp"

#include <fstream>
#include <gmock/gmock.h>

namespace hopstone::testing {
namespace {

constexpr const char* languages_folder = ASSETS_DIR "/languages";

auto texts_of(const std::string& code) {
    return read_language(languages_folder, code);
}

/// Each "{0}" in a text.
std::set<std::string> slots_in(std::string_view text) {
    std::set<std::string> slots;
    for (std::size_t at = text.find('{'); at != std::string_view::npos; at = text.find('{', at + 1)) {
        if (text.substr(at, 3).ends_with('}')) {
            slots.emplace(text.substr(at, 3));
        }
    }
    return slots;
}

class EachLanguage : public ::testing::TestWithParam<std::string> {
protected:
    const std::map<std::string, std::string, std::less<>> english = texts_of("en");
    const std::map<std::string, std::string, std::less<>> texts = texts_of(GetParam());

    [[nodiscard]] bool is_singular(const std::string& key) const {
        return key.ends_with("_one") && english.contains(key.substr(0, key.size() - 4));
    }
};

TEST_P(EachLanguage, HasEveryTextWithTheSameSlots) {
    for (const auto& [key, text] : english) {
        if (!is_singular(key)) {
            ASSERT_TRUE(texts.contains(key)) << key;
            EXPECT_EQ(slots_in(texts.at(key)), slots_in(text)) << key;
        }
    }
}

TEST_P(EachLanguage, HasNoTextThatTheGameWouldNeverAskFor) {
    for (const auto& [key, text] : texts) {
        EXPECT_TRUE(english.contains(key) || is_singular(key) || key.starts_with("course_") ||
                    key.starts_with("month_alone."))
            << key;
    }
}

TEST_P(EachLanguage, GivesAsManyFormsAsItsRuleHas) {
    const std::map<std::string, int> bars{{"none", 0}, {"one", 1}, {"zero_and_one", 1}, {"east_slavic", 2}};
    const int wanted = bars.at(texts.at("language.plural"));
    for (const auto& [key, text] : texts) {
        for (std::size_t at = text.find('{'); at != std::string::npos; at = text.find('{', at + 1)) {
            const std::string slot = text.substr(at, text.find('}', at) - at);
            EXPECT_TRUE(slot.size() == 2 || (slot.at(2) == ':' && std::ranges::count(slot, '|') == wanted)) << key;
        }
    }
}

TEST_P(EachLanguage, LeavesRoomInAPhraseForEachSlot) {
    constexpr std::size_t longest_filling = 110;
    for (const auto& [key, text] : texts) {
        EXPECT_LE(text.size() + longest_filling * slots_in(text).size(), Phrase::capacity) << key;
    }
}

TEST_P(EachLanguage, NamesEveryCourse) {
    const Folders folders{ASSETS_DIR, ""};
    auto paths = shipped_courses(folders);
    paths.push_back(folders.playground());
    for (const std::string& path : paths) {
        // English is in the courses' own files.
        EXPECT_EQ(texts.contains("course_name." + course_id(folders, path)), GetParam() != "en") << path;
        EXPECT_EQ(texts.contains("course_hint." + course_id(folders, path)), GetParam() != "en") << path;
    }
}

TEST_P(EachLanguage, HasOnlyCharactersThatTheGamesOwnFontsHave) {
    engine::Fonts fonts(ASSETS_DIR "/fonts");
    ASSERT_FALSE(fonts.has(U'\U00013000'));
    for (const auto& [key, text] : texts) {
        for (const char32_t character : characters_of(text)) {
            EXPECT_TRUE(character == '\n' || fonts.has(character)) << key;
        }
    }
}

TEST_P(EachLanguage, IsTheSameWhenPacked) {
    const Scratch folder;
    std::ofstream(folder / (GetParam() + ".packed"), std::ios::binary) << packed_language(texts_of(GetParam()));
    EXPECT_EQ(languages_in(folder.path()), std::vector{GetParam()});
    EXPECT_EQ(read_language(folder.path(), GetParam()), texts_of(GetParam()));
}

INSTANTIATE_TEST_SUITE_P(Files, EachLanguage, ::testing::ValuesIn(languages_in(languages_folder)));

TEST(Languages, AnEnglishSingularStaysOutOfOtherLanguages) {
    EXPECT_EQ(Words(languages_folder, "en").say("course.strokes", 1).view(), "1 stroke");
    EXPECT_EQ(Words(languages_folder, "en").say("course.strokes", 11).view(), "11 strokes");
    EXPECT_EQ(Words(languages_folder, "zh").say("course.strokes", 1).view().find("stroke"), std::string::npos);
}

TEST(Languages, ACountTakesTheFormThatItsLanguageGivesIt) {
    const Words russian(languages_folder, "ru");
    for (const char* wanted : {"1 звезда", "2 звезды", "5 звёзд", "11 звёзд", "14 звёзд", "21 звезда", "112 звёзд"}) {
        EXPECT_EQ(russian.say("course.stars", std::stoi(wanted)).view(), wanted);
    }
    EXPECT_EQ(Words(languages_folder, "fr").say("course.stars", 0).view(), "0 étoile");
    EXPECT_EQ(Words(languages_folder, "de").say("course.stars", 0).view(), "0 Sterne");
}

TEST(Languages, NumbersAreWrittenAsEachLanguageWritesThem) {
    const Words german(languages_folder, "de");
    EXPECT_EQ(Words(languages_folder, "en").number(1234567).view(), "1,234,567");
    EXPECT_EQ(german.number(12345).view(), "12.345");
    EXPECT_EQ(german.number(2026).view(), "2026");
    EXPECT_EQ(german.percent(german.decimal("2.5")).view(), "2,5\u00a0%");
}

TEST(Languages, DatesAreWrittenAsEachLanguageWritesThem) {
    constexpr Day fifth_of_may_2027 = 20943;
    EXPECT_EQ(date_text(fifth_of_may_2027, Words(languages_folder, "ja")).view(), "2027年5月5日");
    EXPECT_EQ(date_text(fifth_of_may_2027, Words(languages_folder, "de")).view(), "5. Mai 2027");
    EXPECT_THAT(std::string(month_name(5, Words(languages_folder, "ru"))), ::testing::EndsWith("ай"));
}

TEST(Languages, ASystemsTagFindsItsLanguageByRegionAndScript) {
    const std::vector<std::string> known = languages_in(languages_folder);
    const std::map<std::string, std::string> wanted{
        {"zh", "zh"},         {"zh_CN.UTF-8", "zh"}, {"zh_TW.UTF-8", "zh-Hant"},
        {"zh-HK", "zh-Hant"}, {"zh-Hans-HK", "zh"},  {"ZH-hant", "zh-Hant"},
        {"pt_PT", "pt-BR"},   {"pt", "pt-BR"},       {"es-419", "es"},
        {"de_AT@euro", "de"}, {"tlh", "en"},         {"", "en"}};
    for (const auto& [tag, code] : wanted) {
        EXPECT_EQ(best_language({&tag, 1}, known), code) << tag;
    }
    EXPECT_EQ(best_language(std::vector<std::string>{"nl", "en-GB", "de"}, known), "en");
}

} // namespace
} // namespace hopstone::testing
