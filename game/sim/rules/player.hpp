#pragma once

// The components of the player's entity, besides its Ball and its Score.

#include "game/sim/rules/command.hpp"

namespace hopstone {

enum class Phase : std::uint8_t { ready, flying, over };

struct Stance {
    Phase phase = Phase::flying;
    /// The first step of this phase.
    Tick since = 0;
    /// Whether the player began this flight, and not the ground by going.
    bool jumped = false;

    /// Takes effect from the step after `tick`.
    void enter(Phase next, Tick tick) {
        phase = next;
        since = tick + 1;
    }

    /// The step in which this many milliseconds of the phase have passed.
    [[nodiscard]] Tick step_after(Millis passed) const { return engine::step_of(engine::start_of(since) + passed); }
};

/// What the button is doing in this step.
struct Charge {
    bool held = false;
    std::optional<Jump> launch{};
};

/// What the arrows are doing in this step. Each axis is from −1 to 1.
struct Push {
    Vec2 lean{0, 0};

    explicit operator bool() const { return lean != Vec2{0, 0}; }
};

struct Footing {
    /// The number of the platform that the ball last rested on.
    int platform = 0;
    /// 1 to jump to the right, −1 to the left.
    double facing = 1;
};

struct Tempo {
    /// Whether the last jump reached a new platform, so that the next can be a quick one.
    bool just_arrived = false;
    /// Whether the jump in the air is a quick one.
    bool quick = false;
};

struct Track {
    /// Where the ball was one step ago.
    Vec2 previous_position{0, 0};
};

/// Marks a ball that must rest on platforms, and never on an earlier one.
struct Onward {};

/// Marks a ball that may rest anywhere, turn round and go back.
struct Roaming {};

} // namespace hopstone
