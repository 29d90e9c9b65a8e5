#pragma once

#include "game/sim/course/solver.hpp"

namespace hopstone {

/// Why a miss was one.
struct Miss {
    /// The platform that a window is of. It goes unnamed where only one could have been meant.
    enum class Target : std::uint8_t { unnamed, next_platform, long_shot, further_platform };

    MissCause cause;
    /// Whether the miss began with a jump.
    bool jumped = false;
    /// How far the hold was outside its window: negative if short, and 0 if there was none to aim at.
    Millis error = 0;
    /// How far the press was from the nearest moment at which the same hold lands: negative if early, and 0 if no
    /// such moment is near.
    Millis press_error = 0;
    Target target = Target::unnamed;
    /// Whether a turning blade struck the ball on its way.
    bool hit_blade = false;

    [[nodiscard]] bool hit_hazard() const { return cause == MissCause::spark || hit_blade; }
};

/// A flight that ends on a platform.
struct LandingPath {
    std::vector<Vec2> points;
    /// The ends of the platform's top as the ball comes to rest on it.
    Vec2 near_edge{0, 0};
    Vec2 far_edge{0, 0};
};

/// What the solver says of one jump.
struct Judgement {
    Jump jump;
    /// The holds that land for the same press, on the platform that was hit or most likely aimed at.
    std::optional<Window> window{};
    std::optional<Miss> miss{};
    /// For a miss, the nearest jump that would have landed.
    std::optional<LandingPath> remedy{};
};

/// The ball must be at rest in `before`, at or before the press. An earlier press is looked for back to that moment.
/// This flies some hundreds of jumps, so it is not for frames.
Judgement judge(const World& before, const Jump& jump);

bool strikes_blade(const World& world, const Event& event);

} // namespace hopstone
