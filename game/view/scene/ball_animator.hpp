#pragma once

#include "game/sim/rules/events.hpp"
#include "game/sim/rules/world.hpp"
#include "game/view/art/ball_art.hpp"

namespace hopstone {

/// From so many perfects in a row, the ball is proud and trails fire.
inline constexpr int burning_streak = 3;

/// Chooses the ball's expression and tilt from what happens in the world.
class BallAnimator {
public:
    /// `skipping` is whether the flight will pass over a platform.
    void launch(Seconds flight, bool skipping);
    void land(const World& world, const Landed& landed, bool skipped);
    void cheer() { react(Expression::delighted, 0.8); }
    /// Call after each step.
    void watch(const World& world);
    void advance(Seconds elapsed) { clock_ += elapsed; }

    /// Sets the expression and the tilt. `pressure` is from 0 to 1 while it is being charged.
    void apply_to(BallLook& look, const World& world, std::optional<double> pressure) const;

private:
    void react(Expression expression, Seconds duration);
    [[nodiscard]] Expression expression(const World& world, bool charging) const;
    [[nodiscard]] engine::Turns tilt(const World& world, std::optional<double> pressure) const;

    Seconds clock_ = 0;
    Expression reaction_ = Expression::calm;
    Seconds reacts_until_ = 0;
    Seconds landed_at_ = -10;
    Seconds launched_at_ = -10;
    /// How long the flight has for a somersault; 0 for none.
    Seconds somersault_ = 0;
    bool brushed_spark_ = false;
};

} // namespace hopstone
