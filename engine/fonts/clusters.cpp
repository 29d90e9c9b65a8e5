#include "engine/fonts/clusters.hpp"

#include "engine/core/text.hpp"

#include <fribidi.h>
#include <hb.h>

namespace engine {
namespace {

constexpr char32_t joiner = 0x200d;
constexpr char32_t shown_as_emoji = 0xfe0f;

bool is_flag_letter(char32_t character) {
    return character >= 0x1f1e6 && character <= 0x1f1ff;
}

bool continues(const Cluster& cluster, char32_t character) {
    const bool completes_flag =
        is_flag_letter(character) && cluster.characters.size() == 1 && is_flag_letter(cluster.characters[0]);
    return is_dependent(character) || completes_flag || cluster.characters.back() == joiner;
}

std::string script_of(char32_t character) {
    const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
    if (script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED) {
        return {};
    }
    std::string name(4, ' ');
    hb_tag_to_string(hb_script_to_iso15924_tag(script), name.data());
    return name;
}

} // namespace

bool is_dependent(char32_t character) {
    switch (hb_unicode_general_category(hb_unicode_funcs_get_default(), character)) {
    case HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK:
    case HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK:
    case HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK:
    case HB_UNICODE_GENERAL_CATEGORY_FORMAT: return true;
    default: {
        const bool is_skin_tone = character >= 0x1f3fb && character <= 0x1f3ff;
        return is_skin_tone;
    }
    }
}

char32_t mirrored(char32_t character) {
    return hb_unicode_mirroring(hb_unicode_funcs_get_default(), character);
}

std::vector<Cluster> clusters_of(std::string_view line) {
    std::vector<FriBidiChar> characters;
    while (!line.empty()) {
        characters.push_back(take_character(line));
    }
    std::vector<FriBidiStrIndex> places(characters.size());
    std::vector<FriBidiLevel> levels(characters.size());
    FriBidiParType direction = FRIBIDI_PAR_LTR;
    const bool ordered = fribidi_log2vis(characters.data(), static_cast<FriBidiStrIndex>(characters.size()), &direction,
                                         nullptr, places.data(), nullptr, levels.data()) != 0;

    std::vector<Cluster> clusters;
    for (std::size_t i = 0; i < characters.size() && ordered; ++i) {
        const char32_t character = characters[i];
        if (clusters.empty() || !continues(clusters.back(), character)) {
            clusters.push_back({.characters = {},
                                .script = script_of(character),
                                .right_to_left = levels[i] % 2 != 0,
                                .place = places[i]});
        }
        Cluster& cluster = clusters.back();
        cluster.characters += character;
        const bool is_pictograph = character >= 0x1f000 && character < 0x1fb00;
        cluster.is_emoji = cluster.is_emoji || is_pictograph || character == shown_as_emoji;
    }
    return clusters;
}

} // namespace engine
