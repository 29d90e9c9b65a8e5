#pragma once

#include "engine/ui/widget.hpp"

namespace hopstone {

enum class Icon : std::uint8_t {
    back,
    up,
    down,
    left,
    right,
    play,
    pause,
    previous,
    next,
    undo,
    redo,
    scores,
    settings,
    more,
};

/// Draws the icon in the middle of a widget.
engine::Widget::Painter icon(Icon which);

} // namespace hopstone
