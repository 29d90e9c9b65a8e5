#pragma once

#include "engine/draw/glyphs.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <unordered_map>
#include <vector>

namespace engine {

/// Has each glyph drawn once for each size. A browser draws them slowly, so that can be left until after the frame.
class GlyphCache {
public:
    struct Wanted {
        char32_t character;
        Weight weight;
        int pixel_size;
    };
    using Draw = std::function<Glyph(char32_t character, Weight weight, int pixel_size)>;

    explicit GlyphCache(Draw draw) : draw_(std::move(draw)) {}

    Glyph picture(char32_t character, Weight weight, int pixel_size);

    /// While this is on, a glyph that has been drawn at another size is scaled from that, until sharpen_next().
    void allow_scaling(bool is_allowed);
    [[nodiscard]] bool allows_scaling() const { return allows_scaling_; }
    [[nodiscard]] std::span<const Wanted> scaled_glyphs() const { return scaled_; }
    /// Draws the last of the scaled glyphs at its own size. There must be one.
    void sharpen_next();

    /// Whether the glyph has been drawn at any size.
    [[nodiscard]] bool has(char32_t character, Weight weight) const;
    void clear();

private:
    /// The character, the weight and the size, so that a glyph's sizes sort together.
    using Key = std::uint64_t;

    Glyph draw(const Wanted& wanted);
    /// The next size up of the same glyph, or else the next down.
    [[nodiscard]] std::optional<Key> other_size_of(Key key) const;

    Draw draw_;
    std::unordered_map<Key, Glyph> glyphs_;
    std::set<Key> drawn_;
    std::vector<Wanted> scaled_;
    bool allows_scaling_ = false;
};

} // namespace engine
