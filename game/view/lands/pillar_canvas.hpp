#pragma once

#include "game/view/lands/land.hpp"

#include <algorithm>

namespace hopstone {

/// The body of a pillar that is being drawn, in metres from the middle of its top, with y up.
struct PillarCanvas {
    Pen pen;
    double half_width;
    /// As much of the pillar as is near the view, since it may be kilometres long.
    Bounds seen;
    /// The land whose style the pillar is drawn in.
    const Land& land;
    /// The colour that the pillar fades into towards its foot.
    Colour mist;
    /// The seed for scatter(), so that pillars differ.
    double item;
    Seconds clock;

    [[nodiscard]] Colour toned(const Colour& colour, double y) const {
        return mix(colour, mist.faded(colour.a), 0.72 * ramp_between(0, -deepest_tone, y));
    }

    /// The part of an area that is seen, in a colour that pales with depth.
    void fill(const Bounds& area, const Colour& colour, double radius = 0) const {
        const double foot = std::max(area.min.y, seen.min.y);
        pen.box({{area.min.x, foot}, area.max}, {toned(colour, foot), toned(colour, area.max.y)}, radius);
    }

    /// Calls visit(area, item) for each of the equal bays, about so wide, that it divides into.
    template <typename Visit> void each_bay(double about, Visit visit) const {
        const double bays = std::max(std::round(2 * half_width / about), 1.0);
        const double width = 2 * half_width / bays;
        const double first = std::max(std::floor((seen.min.x + half_width) / width), 0.0);
        for (int i = 0; first + i < bays && (first + i) * width - half_width < seen.max.x; ++i) {
            const double left = (first + i) * width - half_width;
            visit(Bounds{{left, seen.min.y}, {left + width, seen.max.y}}, item * 61 + first + i);
        }
    }

    /// Calls visit(top, number) for each row of this height that is seen, from `start` down.
    template <typename Visit> void each_row(double start, double height, Visit visit) const {
        for (int row = 0; start - row * height > seen.min.y; ++row) {
            visit(start - row * height, row);
        }
    }

private:
    static constexpr double deepest_tone = 9;
};

} // namespace hopstone
