#pragma once

#include "game/features/endless/hint_tracker.hpp"
#include "game/match/ghost.hpp"
#include "game/match/jump_match.hpp"
#include "game/match/run_loader.hpp"
#include "game/match/slow_moment.hpp"
#include "game/sim/runs/playback.hpp"

namespace hopstone {

/// Hops on the first platform do not make a run, and are stored only with the jump that leaves it.
bool has_left_first_platform(const Replay& replay);

/// The endless course, new or continued, alone or against a ghost.
class EndlessMatch final : public JumpMatch {
public:
    /// What lasts from run to run.
    struct Teaching {
        HintTracker& hints;
        SlowMomentPicker& slow_moments;
        bool is_newcomer = false;
    };

    EndlessMatch(Setup setup, std::shared_ptr<LoadedRun> loaded, const Teaching& teaching, engine::Executor& executor);

    [[nodiscard]] RenderState render_state() const override;
    [[nodiscard]] RunEntry entry() const override;
    [[nodiscard]] const Replay* replay() const override { return &loaded_->replay; }
    [[nodiscard]] std::optional<Millis> release_error() const override;
    [[nodiscard]] bool is_unfinished_run() const override;
    [[nodiscard]] std::optional<int> own_ghost_score() const override;

    [[nodiscard]] bool waits_for_press() const override { return tick() == 0; }

    /// Null if there is none.
    [[nodiscard]] const Ghost* ghost() const { return ghost_ ? &*ghost_ : nullptr; }
    [[nodiscard]] bool passed_best() const { return passed_best_; }

    /// The name of a first-time hint for the ball at rest, or nothing.
    [[nodiscard]] std::string_view hint() const { return hint_; }
    /// The name of the set piece that the next jump is in, or nothing.
    [[nodiscard]] std::string_view set_piece() const { return set_piece_; }
    [[nodiscard]] CourseOutline::Visit visit() const { return outline_->visit_at(world().platform()); }

private:
    void step(Events& events) override;
    bool prepare() override;

    [[nodiscard]] const EndlessRun& run() const { return loaded_->run; }
    void follow_hints(const Events& events);
    void follow_set_piece();
    void pick_slow_moment();
    void follow_assists();
    void note_elapsed_time(const Events& events, Phase before);
    void record_score(const Events& events);

    std::shared_ptr<LoadedRun> loaded_;
    Teaching teaching_;
    engine::Executor& executor_;
    std::unique_ptr<CourseOutline> outline_;
    std::string_view set_piece_;
    std::string_view hint_;
    /// A run has one new hint at most, or in the Adventure one for each land.
    bool has_given_hint_ = false;
    std::optional<SlowMoment> slow_moment_;
    bool passed_best_ = false;
    /// Whether the last step began or ended a flight.
    bool phase_changed_ = false;

    std::optional<Ghost> ghost_;
};

} // namespace hopstone
