#pragma once

#include "game/match/hold_timer.hpp"
#include "game/match/input.hpp"

namespace hopstone {

/// The three ways to charge, each turned into the edges of a hold. Moments are in the run's own time.
class Charger {
public:
    static constexpr Millis notch = 100;
    static constexpr Millis fine_notch = 10;
    /// A press shorter than this is a click, not a hold.
    static constexpr Millis longest_click = 250;

    /// Returns whether the charge was set by a notch.
    bool take(const Input& input, ChargeStyle style, const World& world, Millis moment);

    void cancel();

    Command command(const World& world);

    [[nodiscard]] bool release_due(const World& world) const { return timer_.release_due(world); }
    [[nodiscard]] std::optional<Millis> charge(const World& world, Millis moment) const;
    [[nodiscard]] bool counting_notches() const { return notches_.has_value(); }

private:
    void hold(Edge::Kind kind, Millis moment);
    void toggle(Millis moment);
    bool count(const Edge& edge, Millis moment);
    bool adjust(Millis by);

    HoldTimer timer_;
    std::optional<Millis> stray_press_at_;
    std::optional<Millis> notches_;
    bool toggled_ = false;
};

} // namespace hopstone
