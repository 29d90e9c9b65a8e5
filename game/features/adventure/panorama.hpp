#pragma once

#include "game/view/art/style/looks.hpp"

namespace hopstone {

/// The whole road in one picture: six lands that climb from the dawn into the night.
struct Panorama {
    /// The middle of the top of each land's pillar, in pixels.
    std::array<Vec2, land_names.size()> tops{};
    int furthest_camp = 0;
    /// The land that the ball stands in.
    int chosen = 0;
    bool has_summit = false;
    Seconds clock = 0;
};

void draw_panorama(DrawList& list, const Panorama& panorama, const Looks& looks);

} // namespace hopstone
