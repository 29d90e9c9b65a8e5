#pragma once

#include "game/view/lands/land.hpp"

namespace hopstone {

/// How far down the window the ground that is played on usually lies, from 0 to 1.
inline constexpr double ground_line = 0.7;

/// How fast each ridge passes, as a part of the platforms' speed. The first two move as one, so that
/// one can be the other's snow or strata.
inline constexpr std::array<double, engine::Backdrop::ridge_count> ridge_parallax{0.08, 0.08, 0.18, 0.34};

/// A ridge's height above the ground line, at a place along it.
using RidgeHeight = double (*)(std::size_t ridge, double x, Seconds clock);

/// A place on a skyline, for something to stand.
struct RidgeSpot {
    /// Its origin is on the skyline, with y up.
    Pen pen;
    /// The ridge's colour at this spot.
    Colour colour;
    /// The seed for scatter(), so that spots differ.
    double item;
    /// How far down the ridge can be seen from there, before a nearer one hides it.
    double clearance;
};

/// The window in metres, with y down, as a field that things drift across and wrap round. Whatever is
/// drawn in it is a function of the clock and the camera alone.
struct SceneryCanvas {
    Pen pen;
    Vec2 span;
    /// How far the camera has come.
    double travelled;
    /// How far the camera has risen.
    double lift;
    Seconds clock;
    const Land& land;
    RidgeHeight ridge_height;

    [[nodiscard]] double ground() const { return span.y * ground_line; }
    [[nodiscard]] const engine::Backdrop& backdrop() const { return pen.list().backdrop; }
    [[nodiscard]] Vec2 sun() const { return backdrop().sun_at / pen.zoom(); }
    /// Scales a count of things by the area of the window, so that their density stays the same.
    [[nodiscard]] int count(double usual) const;
    /// Where a drifting thing has got to. It goes `margin` beyond each edge before it wraps.
    [[nodiscard]] double across(int item, double parallax, double speed, double margin) const;
    [[nodiscard]] double skyline(std::size_t ridge, double x) const;
    /// The spot fades where a nearer ridge is about to hide it.
    [[nodiscard]] RidgeSpot spot(std::size_t ridge, double x, double item) const;

    /// Calls visit(spot) at even spaces along a ridge, in the middle of each.
    template <typename Visit> void each_spot(std::size_t ridge, double spacing, Visit visit) const {
        constexpr double margin = 1.3;
        const double left = travelled * ridge_parallax.at(ridge) - span.x / 2;
        const double first = std::floor((left - margin) / spacing);
        for (int slot = 0; (first + slot) * spacing < left + span.x + margin; ++slot) {
            visit(spot(ridge, (first + slot + 0.5) * spacing - left, first + slot));
        }
    }
};

} // namespace hopstone
