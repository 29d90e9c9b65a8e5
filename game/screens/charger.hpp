#pragma once

#include "game/modes/hold_timer.hpp"
#include "game/screens/controls.hpp"

namespace hopstone {

/// The three ways to charge, each turned into the edges of a hold.
class Charger {
public:
    static constexpr Millis notch = 100;
    static constexpr Millis fine_notch = 10;
    /// Anything shorter is a click, not a hold.
    static constexpr Millis longest_click = 250;

    /// Returns whether the charge was set by a notch.
    bool handle(const Controls::Edge& edge, ChargeStyle style, const World& world, Millis moment);
    /// For the wheel. Returns whether there were notches to adjust.
    bool adjust(Millis by);
    void cancel();
    /// A click at this moment only closed a menu, and must not make the ball hop off its platform.
    void excuse_click(Millis moment) { excused_ = moment; }

    Command command(const World& world);
    [[nodiscard]] bool release_due(const World& world) const { return timer_.release_due(world); }
    [[nodiscard]] std::optional<Millis> charge(const World& world, Millis moment) const;
    [[nodiscard]] bool counting_notches() const { return notches_.has_value(); }

private:
    void hold(Controls::Edge::Kind kind, Millis moment);
    bool count(const Controls::Edge& edge, Millis moment);

    HoldTimer timer_;
    std::optional<Millis> excused_;
    std::optional<Millis> notches_;
    bool toggled_ = false;
};

} // namespace hopstone
