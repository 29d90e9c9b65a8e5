#pragma once

#include "engine/gl/glyph_atlas.hpp"

#include <emscripten/val.h>
#include <utility>

namespace hopstone {

/// Puts letters in the atlas between frames, since a slow phone's browser takes milliseconds over each. Until then a
/// letter is scaled from another size, so each of ASCII is drawn once ahead of need. Those of Latin-1 are first ordered
/// from a worker, by page/letters_ahead.js.
class SpareTimeLetters {
public:
    explicit SpareTimeLetters(engine::GlyphAtlas& atlas);

    [[nodiscard]] bool has_work() { return (has_scaled_letters() || !ahead_.empty()) && !is_waiting(); }
    [[nodiscard]] bool has_work_in_view() { return has_scaled_letters() && !is_waiting(); }
    /// Orders some letters, or takes in one.
    void work();
    /// Whether a letter in view has been redrawn since this was last asked.
    bool take_change() { return std::exchange(has_change_, false); }

private:
    using Letter = engine::GlyphCache::Wanted;

    [[nodiscard]] bool has_scaled_letters() const { return !atlas_.cache().scaled_glyphs().empty(); }
    bool is_waiting();
    void order(std::span<const Letter> letters);
    void work_in_view();
    void work_ahead();

    engine::GlyphAtlas& atlas_;
    emscripten::val script_ = emscripten::val::module_property("lettering")["ahead"];
    /// Those still to be drawn ahead of need, from the last to the first.
    std::vector<Letter> ahead_;
    bool is_ahead_ordered_ = false;
    /// How many of the scaled letters have been ordered.
    std::size_t ordered_in_view_ = 0;
    bool is_waiting_ = false;
    bool has_change_ = false;
};

} // namespace hopstone
