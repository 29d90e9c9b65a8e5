#pragma once

#include "engine/core/hash.hpp"
#include "game/sim/rulesets/ruleset.hpp"
#include "game/sim/runs/course_stream.hpp"
#include "game/sim/runs/run.hpp"

namespace hopstone {

/// One jump, from the press to its end.
struct JumpRecord {
    Jump jump;
    /// The step that the release fell in, and the ball's state as it left.
    Tick step = 0;
    Vec2 position{0, 0};
    Vec2 velocity{0, 0};
    /// Points paid for waiting before it.
    int bonus = 0;
    Outcome outcome;

    bool operator==(const JumpRecord&) const = default;
};

/// A run over the endless course. It keeps no history, so it can go on for ever in the same memory.
class EndlessRun final : public Run {
public:
    EndlessRun(const Ruleset& rules, StretchSource course, Goal goal = nullptr);

    [[nodiscard]] const Ruleset& rules() const { return rules_; }

    /// Makes a recorded jump again. Returns whether it went just as recorded.
    bool repeat(const JumpRecord& recorded) { return play(recorded.jump) && last_jump_ == recorded; }

    /// The latest jump. Its end is known from the launch, so that it can be stored before the
    /// player has seen it.
    [[nodiscard]] const JumpRecord& last_jump() const { return last_jump_; }
    /// The score once that jump has ended.
    [[nodiscard]] const Score& foreseen_score() const { return foreseen_score_; }

    [[nodiscard]] bool ends_with_last_jump() const { return ends_with_last_jump_; }

    /// A hash of every jump so far, by which builds are compared.
    [[nodiscard]] std::uint64_t hash() const { return hash_.value(); }

private:
    void note(const Event& event) override;
    void record(const Launched& launched);

    Ruleset rules_;
    CourseStream stream_;
    JumpRecord last_jump_;
    Score foreseen_score_;
    bool ends_with_last_jump_ = false;
    engine::Hash hash_;
    Events scratch_events_;
};

/// The kinds and motions in a stretch, each once.
std::vector<std::string_view> features_of(const World& world, int stretch);

} // namespace hopstone
