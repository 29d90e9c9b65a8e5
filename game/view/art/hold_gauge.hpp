#pragma once

#include "engine/draw/pen.hpp"
#include "game/sim/course/solver.hpp"

namespace hopstone {

inline constexpr double hold_gauge_height = 40;

/// A bar with the window in green and the hold as a dot, over its number. It is drawn on a dark ground, with y down,
/// from the pen's origin. With no hold there is only the window.
void draw_hold_gauge(const engine::Pen& pen, double width, const Window& window, std::optional<Millis> hold);

} // namespace hopstone
