#pragma once

#include "engine/fonts/clusters.hpp"
#include "engine/fonts/face.hpp"

#include <array>
#include <map>
#include <optional>
#include <unordered_map>

namespace engine {

/// Two weights of one family and a font for Chinese, Japanese, Korean and Russian, which set text a character at a
/// time. Anything else is shaped, in whichever of the system's fonts has it.
class Fonts {
public:
    /// The folder may hold regular.ttf, bold.ttf and fallback.ttf. The system is asked for any that it
    /// lacks. Throws std::runtime_error if there is no font at all.
    explicit Fonts(std::string folder);

    /// Whether the game's own fonts have the character.
    [[nodiscard]] bool has(char32_t character);

    // These three mean what they do in Glyphs.
    [[nodiscard]] std::string_view arranged(std::string_view line);
    [[nodiscard]] double advance(char32_t character, Weight weight);
    [[nodiscard]] GlyphPicture draw(char32_t character, Weight weight, int pixel_size);

    /// For when a font has arrived that earlier characters had to do without.
    void forget_advances();

private:
    using ShapedRun = std::pair<Face*, Run>;

    Face& face_in(const FontFile& file);
    /// Null if none has the character.
    Face* find_face(const std::vector<FontFile>& files, char32_t character);
    Face* own_face(char32_t character, Weight weight);
    Face& face_for(const Cluster& cluster, Face* of_previous);
    [[nodiscard]] bool is_plain(char32_t character);
    double measure(char32_t character, Weight weight);
    std::string arrange(std::string_view line);
    char32_t placeholder_for(const ShapedRun& run);
    [[nodiscard]] const ShapedRun* run_of(char32_t placeholder) const;

    std::string folder_;
    std::vector<std::unique_ptr<Face>> faces_;
    std::array<Face*, 2> weights_{};
    /// Looked for at first use, since most players never need it.
    std::optional<Face*> fallback_;
    std::unordered_map<char32_t, bool> plain_;
    std::array<std::unordered_map<char32_t, double>, 2> advances_;
    /// A frame asks for these hundreds of times.
    std::array<std::array<std::optional<double>, 128>, 2> ascii_advances_{};
    std::map<std::string, std::string, std::less<>> lines_;
    std::map<ShapedRun, char32_t> placeholders_;
    std::vector<const ShapedRun*> runs_;
};

} // namespace engine
