#pragma once

#include "game/match/hold_timer.hpp"
#include "game/match/input.hpp"

namespace hopstone {

/// The ways to charge, each turned into the edges of a hold. Moments are in the run's own time.
class Charger {
public:
    static constexpr Millis notch = 100;
    static constexpr Millis fine_notch = 10;
    /// A press shorter than this is a click, not a hold.
    static constexpr Millis longest_click = 250;

    /// A charge that was begun by one press gives up after so long without the second: a toggled one a little after
    /// it is full, and a sweeping one after going up and back three times.
    static constexpr Millis longest_toggle = full_charge + 1500;
    static constexpr Millis longest_sweep = 6 * full_charge;

    /// Returns whether the charge was set by a notch.
    bool take(const Input& input, ChargeStyle style, const World& world, Millis moment);

    void cancel();

    /// Call before command(). Returns whether a charge has just given up.
    bool give_up_if_due(const World& world);
    Command command(const World& world);

    [[nodiscard]] bool release_due(const World& world) const { return timer_.release_due(world); }
    [[nodiscard]] std::optional<Millis> charge(const World& world, Millis moment) const;
    [[nodiscard]] bool is_falling(const World& world, Millis moment) const;
    [[nodiscard]] bool counting_notches() const { return notches_.has_value(); }

private:
    void hold(Edge::Kind kind, Millis moment);
    void toggle(Millis moment, bool sweeps);
    bool count(const Edge& edge, Millis moment);
    bool adjust(Millis by);

    HoldTimer timer_;
    std::optional<Millis> stray_press_at_;
    std::optional<Millis> notches_;
    std::optional<Millis> toggled_at_;
    bool sweeps_ = false;
};

} // namespace hopstone
