#pragma once

#include "engine/draw/glyphs.hpp"

#include <memory>
#include <string>
#include <vector>

namespace engine {

/// Two weights of one family, and a font for the characters that it lacks.
class Fonts {
public:
    /// The folder holds regular.ttf, bold.ttf and fallback.ttf.
    explicit Fonts(const std::string& folder);
    ~Fonts();

    struct Picture {
        Bounds box;
        /// A byte of coverage for each pixel of the box, row by row.
        std::vector<std::uint8_t> coverage;
    };

    [[nodiscard]] bool has(char32_t character, Weight weight);
    [[nodiscard]] double advance(char32_t character, Weight weight);
    [[nodiscard]] Picture draw(char32_t character, Weight weight, int pixel_size);

private:
    struct Faces;
    std::unique_ptr<Faces> faces_;
};

} // namespace engine
