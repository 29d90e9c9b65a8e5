#pragma once

#include "game/features/goals/goal_watcher.hpp"
#include "game/store/progress_cache.hpp"
#include "game/ui/play/match_addon.hpp"
#include "game/ui/preferences.hpp"

namespace hopstone {

/// Goals, the ranks that they make up, and the balls and trails that those give.
class Goals final : public MatchAddon {
public:
    Goals(Ui& ui, Preferences& preferences, ProgressCache& progress, const Folders& folders);

    /// The open goals, and every ball and trail, earned or not.
    void open_screen();
    /// A rank in play counts the run so far too.
    enum class Shown : std::uint8_t { whole_rank, rank_in_play, nearest_goal, reward_only };
    /// With no celebration, a rank that has just been earned is left for another panel to tell of.
    [[nodiscard]] std::unique_ptr<Panel> panel(Celebration* celebration, Shown shown);

    void note_start(LiveMatch& match) override;
    void note_landing(const LiveMatch& match) override;
    /// The store counts it from here on.
    void note_finished_run() override { watcher_ = {}; }
    void add_progress(const LiveMatch& /*match*/, Celebration* celebration, Panels& panels) override {
        panels.push_back(panel(celebration, celebration != nullptr ? Shown::nearest_goal : Shown::rank_in_play));
    }
    void add_to_result(const LiveMatch& /*match*/, Celebration& celebration, ResultExtras& extras) override {
        // One thing to work towards is enough, and the Daily has its medals.
        const Shown shown = extras.over_buttons.empty() ? Shown::nearest_goal : Shown::reward_only;
        extras.over_buttons.push_back(panel(&celebration, shown));
    }

    [[nodiscard]] const Achievements& achievements() const { return progress_.achievements(); }
    [[nodiscard]] std::int64_t progress_in_play(const Target& goal) const {
        return watcher_.progress_on(goal, achievements());
    }
    [[nodiscard]] std::span<const Rank> ranks() const { return ranks_; }
    [[nodiscard]] std::size_t ranks_earned() const { return earned_; }
    [[nodiscard]] bool has_earned(const Outfit& outfit) const;

    [[nodiscard]] std::vector<BallId> earned_balls() const;

    /// What a summit or the latest rank gave, if the player has yet to be told. It is given once.
    std::optional<Outfit> take_reward();

    [[nodiscard]] bool is_worn(const Outfit& outfit) const;
    void wear(const Outfit& outfit) const;
    /// Asks which of the open goals is to count as met.
    void offer_to_skip() const;

private:
    Ui& ui_;
    Preferences& preferences_;
    ProgressCache& progress_;
    std::vector<Rank> ranks_;
    std::size_t earned_ = 0;
    /// Nothing until the runs from before this start have been counted, since their ranks are not new.
    std::optional<std::size_t> announced_;
    std::set<BallId> announced_summits_;
    GoalWatcher watcher_;
};

/// The grade whose summit gives an outfit, or 0.
int grade_that_gives(const Outfit& outfit);

} // namespace hopstone
