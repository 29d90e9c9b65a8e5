#pragma once

#include "engine/gl/glyph_atlas.hpp"

#include <utility>

namespace hopstone {

/// Draws the letters between frames, since a slow phone's browser takes a millisecond over each. Until then a letter
/// is scaled from another size, so each of ASCII is drawn once ahead of need.
class SpareTimeLetters {
public:
    explicit SpareTimeLetters(engine::GlyphAtlas& atlas) : atlas_(atlas) { atlas_.cache().allow_scaling(true); }

    [[nodiscard]] bool has_work() const;
    [[nodiscard]] bool has_work_in_view() const { return atlas_.cache().has_scaled_glyphs(); }
    /// Draws one letter.
    void work();
    /// Whether a letter in view has been redrawn since this was last asked.
    bool take_change() { return std::exchange(has_change_, false); }

private:
    engine::GlyphAtlas& atlas_;
    std::size_t drawn_ahead_ = 0;
    bool has_change_ = false;
};

} // namespace hopstone
