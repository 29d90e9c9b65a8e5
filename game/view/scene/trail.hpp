#pragma once

#include "game/match/judgement.hpp"
#include "game/sim/rules/step.hpp"
#include "game/view/art/style/looks.hpp"

namespace hopstone {

/// A flight as a row of dots, evenly spaced in time.
class Trail {
public:
    Trail() { dots_.reserve(most_dots); }

    void clear() { dots_.clear(); }
    /// Call after each step of the flight.
    void follow(const World& world);
    /// The flight that a jump would make, worked out in `scratch`.
    void predict(const World& world, Millis hold, World& scratch, Events& events);

    /// The newest dots, fading with age.
    void draw_wake(const Pen& world, Seconds time, TrailId trail) const;
    void draw_whole(const Pen& world, const Colour& colour) const;

    /// Covers the dots down to a little below where the ball last had a footing.
    [[nodiscard]] std::optional<Bounds> extent() const;
    /// The last dot that extent() covers.
    [[nodiscard]] std::optional<Vec2> ending() const;

private:
    static constexpr std::size_t most_dots = 300;
    struct Dot {
        Vec2 at;
        Seconds time;
    };
    std::vector<Dot> dots_;
    /// Below this the ball is only falling away.
    double lowest_footing_ = 0;
};

/// The flight that would have landed, in green, and the top that it ends on.
void draw_landing_path(const Pen& world, const LandingPath& path);
/// Where a verdict stands: under the edge of the platform that a flight's `ending` is nearer to.
Vec2 verdict_place(const LandingPath& path, Vec2 ending);

} // namespace hopstone
