#pragma once

#include "game/sim/rulesets/table.hpp"
#include "game/sim/runs/arena.hpp"
#include "game/sim/runs/endless_run.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <variant>

namespace hopstone {

struct JumpLog {
    // Of the tuning, only what watching needs.
    double gravity = Tuning{}.gravity;
    Tick crumble_steps = Tuning{}.crumble_steps;

    std::vector<Piece> pieces{};
    std::vector<JumpRecord> jumps{};

    /// A platform and what stands on the way to it. Empty if the log does not go so far.
    [[nodiscard]] std::span<const Piece> stretch(int number) const {
        return std::ranges::equal_range(pieces, number, {}, &Piece::stretch);
    }

    bool operator==(const JumpLog&) const = default;
};

struct SteerChange {
    Tick step = 0;
    Steer steer;

    bool operator==(const SteerChange&) const = default;
};

struct DodgeLog {
    DodgeTuning tuning{};
    std::vector<SparkEntry> sparks{};
    std::vector<SteerChange> steering{};

    /// The steering that was in force in a step.
    [[nodiscard]] Steer steer_at(Tick step) const;

    bool operator==(const DodgeLog&) const = default;
};

/// A run, whole in itself: the inputs that prove it, and the results that let it be watched even
/// by a version that does not know its rules.
struct Replay {
    /// The ruleset's number.
    int rules = classic_rules.number;
    Table table = tables::endless;
    std::uint64_t seed = 0;
    int score = 0;
    std::string name{};
    /// Whether the run has ended, and the step after its last event.
    bool over = false;
    Tick end_step = 0;
    std::variant<JumpLog, DodgeLog> log{};

    // These throw if the log is of the other type.
    [[nodiscard]] JumpLog& jumping() { return std::get<JumpLog>(log); }
    [[nodiscard]] const JumpLog& jumping() const { return std::get<JumpLog>(log); }
    [[nodiscard]] DodgeLog& dodging() { return std::get<DodgeLog>(log); }
    [[nodiscard]] const DodgeLog& dodging() const { return std::get<DodgeLog>(log); }

    bool operator==(const Replay&) const = default;
};

/// The scores that the log claims: before each jump, and after the last.
std::vector<Score> scores_of(const JumpLog& log);

/// The charms that the log's jumps took.
Hand charms_in(const JumpLog& log);

/// Whether the replay is of an Adventure that got to its end.
bool reaches_summit(const Replay& replay);

/// Brings a replay up to date. Call it at the start, after each launch or whole jump, and at the end.
void record(Replay& replay, const EndlessRun& run);

/// Steps the arena, and records the step.
void step_and_record(Replay& replay, Arena& arena, const Steer& steer);

} // namespace hopstone
