#pragma once

#include "engine/ui/layout.hpp"

#include <map>

namespace engine {

/// How a control answers the player. Hover and focus ease from 0 to 1.
struct ControlLook {
    double hover = 0;
    double focus = 0;
    bool is_pressed = false;
};

/// By id. A control that is at rest has no entry.
using ControlLooks = std::map<std::string, ControlLook, std::less<>>;

Colour colour_of(Ink ink, const Theme& theme);

/// Draws a tree that has been laid out. The pen is in pixels.
void draw_widgets(const Pen& pen, const Widget& root, const Viewport& viewport, const Theme& theme,
                  const ControlLooks& looks);

/// A control's label, on a plate beside it.
void draw_tooltip(const Pen& pen, const Widget& control, const Viewport& viewport, const Theme& theme);

} // namespace engine
