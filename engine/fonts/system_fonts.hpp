#pragma once

#include "engine/draw/glyphs.hpp"

#include <string>
#include <vector>

namespace engine {

struct FontFile {
    std::string path;
    /// Which of the file's fonts.
    int index = 0;

    bool operator==(const FontFile&) const = default;
};

struct FontWanted {
    /// Best first. Any, if there are none.
    std::vector<std::string> families{};
    Weight weight = Weight::regular;
    char32_t character = 'a';
    bool in_colour = false;
};

/// The installed fonts that are worth trying, best first.
std::vector<FontFile> system_fonts(const FontWanted& wanted);

} // namespace engine
