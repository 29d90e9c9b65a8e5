#pragma once

#include "game/ui/controls.hpp"

namespace hopstone {

/// The buttons that stand in for keys where there is only a pointer. There is always one to pause.
struct TouchButtons {
    bool arrows = false;
    bool notches = false;

    /// Where a control's button is on a page of this size, if it is shown.
    [[nodiscard]] std::optional<Bounds> area_of(Control control, Vec2 page) const;
    [[nodiscard]] std::optional<Control> at(Vec2 point, Vec2 page) const;
    void draw(const Page& page, const Words& words, const Controls& controls) const;
};

} // namespace hopstone
