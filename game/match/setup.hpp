#pragma once

#include "game/sim/outfits/outfits.hpp"
#include "game/sim/runs/mode.hpp"
#include "game/sim/runs/replay.hpp"

#include <memory>

namespace hopstone {

/// A run to race against.
struct Rival {
    std::shared_ptr<const Replay> replay;
    BallId ball = BallId::pip;
    /// The player's own runs are raced, but no tally is kept against them.
    bool is_own = false;
};

/// How a match of several players is played.
struct PartyRules {
    static constexpr int most_players = 8;

    int players = 2;
    int lives = 3;
    bool timed = true;
    int first_platform = 0;
    int first_player = 0;
    bool gamepad_each = false;
};

/// What a match is asked to be.
struct Setup {
    const Mode* mode = &all_modes().front();
    /// With none, the rules that own the seed, or else the usual rules.
    std::optional<Ruleset> rules{};
    /// With none, each match is on a new seed.
    std::optional<std::uint64_t> seed{};
    /// With none, the ghost is the player's best on a chosen seed.
    std::optional<Rival> rival{};
    PartyRules party{};
    /// Whether a new seed must have nothing that moves or kills in its first jumps.
    bool is_gentle = false;

    /// Throws engine::BadInput for a seed of a newer version.
    [[nodiscard]] Ruleset ruleset() const;
    [[nodiscard]] bool races_a_friend() const { return rival && !rival->is_own; }
    [[nodiscard]] bool is_on_daily_of(Day day) const { return seed && daily_on(*seed, ruleset().number) == day; }
};

bool begins_gently(const Ruleset& rules, std::uint64_t seed);

/// The rival's rules must be ones that this version has.
Setup setup_to_race(const Rival& rival);

} // namespace hopstone
