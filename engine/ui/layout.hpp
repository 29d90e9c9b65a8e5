#pragma once

#include "engine/ui/widget.hpp"

namespace engine {

/// What a tree is laid out for. Lengths are in pixels.
struct Viewport {
    /// The part of the window that is clear of notches and keyboards.
    Bounds area{};
    /// Pixels to a unit of the interface.
    double scale = 1;
    /// No control is smaller than this either way.
    double least_target = 0;
    Glyphs* glyphs = nullptr;

    bool operator==(const Viewport&) const = default;
    /// In the interface's units.
    [[nodiscard]] Vec2 size() const { return area.size() / scale; }
};

/// Fills in the geometry of every widget, with each list at its top. Text wraps and is never shrunk. Widths are
/// handed down the tree, heights come back up it, and lists give up whatever height is lacking.
void lay_out(Widget& root, const Viewport& viewport);

/// Moves a list's content, as far as it can go.
void scroll_to(Widget& list, double offset);

/// In pixels.
TextStyle text_style_of(const Widget& widget, double scale);
double line_height_of(const Widget& widget, double scale);

} // namespace engine
