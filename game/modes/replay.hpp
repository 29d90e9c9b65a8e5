#pragma once

#include "game/modes/dodge.hpp"
#include "game/modes/endless.hpp"
#include "game/modes/mode.hpp"

#include <string>

namespace hopstone {

struct SteerChange {
    Tick step = 0;
    Steer steer;

    bool operator==(const SteerChange&) const = default;
};

/// A run, whole in itself: the inputs that prove it, and the results that let it be watched under
/// any later rules.
struct Replay {
    int rules = rules_version;
    Mode mode = Mode::endless;
    std::uint64_t seed = 0;
    int score = 0;
    std::string name{};
    /// Whether it ends in a miss, and the step after its last event.
    bool over = false;
    Tick end_step = 0;

    // Of the tuning, only what watching needs.
    double gravity = Tuning{}.gravity;
    Tick crumble_steps = Tuning{}.crumble_steps;
    std::vector<Piece> pieces{};
    std::vector<JumpRecord> jumps{};

    DodgeTuning dodge{};
    std::vector<SparkEntry> sparks{};
    std::vector<SteerChange> steering{};
};

/// Brings a replay up to date. Call it at the start, after each launch or whole jump, and at the end.
void record(Replay& replay, const EndlessRun& run);

/// Steps the arena, and records the step.
void step_and_record(Replay& replay, Arena& arena, const Steer& steer);

struct Verdict {
    /// Empty if the replay is valid.
    std::string objection;
    /// What its inputs really score, as far as they were played.
    int score = 0;
};

/// Plays the inputs again from the seed, trusting nothing else, and compares everything.
Verdict verify(const Replay& replay);

} // namespace hopstone
