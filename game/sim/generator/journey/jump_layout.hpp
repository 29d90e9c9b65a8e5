#pragma once

#include "game/sim/generator/journey/leg.hpp"
#include "game/sim/generator/parts.hpp"

namespace hopstone {

/// Lays a leg out in metres, by the closed forms of flight and sliding. Only the proof says whether it is fair.
class JumpLayout {
public:
    /// The leg's hold counts from `takeoff`, and `window` is the one to aim for, in milliseconds.
    JumpLayout(const Takeoff& takeoff, const Leg& leg, double window, const Tuning& tuning, engine::Random& random)
        : takeoff_(takeoff), leg_(leg), window_(window), tuning_(tuning), random_(random) {}

    /// Everything that moves repeats in `cycle`.
    Stretch build(Seconds cycle);

private:
    [[nodiscard]] double top() const;
    [[nodiscard]] double touch_down(double hold) const;
    [[nodiscard]] double slide(double hold) const;
    [[nodiscard]] double window_width() const { return window_ / 1000 * tuning_.reach_per_second; }

    [[nodiscard]] Piece standing(double x, double width) const;
    [[nodiscard]] Piece landing(double window, double gap) const;
    [[nodiscard]] Piece moving_platform(Seconds cycle);
    [[nodiscard]] Stretch with_bounce_pad(Piece pad, double pad_top);

    const Takeoff& takeoff_;
    const Leg& leg_;
    double window_;
    const Tuning& tuning_;
    engine::Random& random_;
};

} // namespace hopstone
