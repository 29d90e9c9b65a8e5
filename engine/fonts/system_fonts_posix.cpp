#include "engine/fonts/system_fonts.hpp"

#include <fontconfig/fontconfig.h>
#include <memory>

namespace engine {

std::vector<FontFile> system_fonts(const FontWanted& wanted) {
    using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;
    const std::unique_ptr<FcCharSet, decltype(&FcCharSetDestroy)> characters(FcCharSetCreate(), &FcCharSetDestroy);
    FcCharSetAddChar(characters.get(), wanted.character);

    const Pattern pattern(FcPatternCreate(), &FcPatternDestroy);
    const std::vector<std::string> any_of_its_kind{wanted.in_colour ? "emoji" : "sans-serif"};
    for (const std::string& family : wanted.families.empty() ? any_of_its_kind : wanted.families) {
        FcPatternAddString(pattern.get(), FC_FAMILY, reinterpret_cast<const FcChar8*>(family.c_str()));
    }
    FcPatternAddInteger(pattern.get(), FC_WEIGHT, wanted.weight == Weight::bold ? FC_WEIGHT_BOLD : FC_WEIGHT_MEDIUM);
    FcPatternAddCharSet(pattern.get(), FC_CHARSET, characters.get());
    FcPatternAddBool(pattern.get(), FC_COLOR, wanted.in_colour ? FcTrue : FcFalse);
    FcConfigSubstitute(nullptr, pattern.get(), FcMatchPattern);
    FcDefaultSubstitute(pattern.get());

    FcResult result{};
    const Pattern match(FcFontMatch(nullptr, pattern.get(), &result), &FcPatternDestroy);
    FcChar8* path = nullptr;
    if (!match || FcPatternGetString(match.get(), FC_FILE, 0, &path) != FcResultMatch) {
        return {};
    }
    FontFile file{reinterpret_cast<const char*>(path)};
    FcPatternGetInteger(match.get(), FC_INDEX, 0, &file.index);
    return {file};
}

} // namespace engine
