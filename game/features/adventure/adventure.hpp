#pragma once

#include "game/match/next_run.hpp"
#include "game/store/progress_cache.hpp"
#include "game/ui/play/match_addon.hpp"
#include "game/ui/ui.hpp"

namespace hopstone {

/// The Adventure's map and its ending, and what it adds to the cards of a run. The runs themselves are played as any
/// other on a seed, under the Adventure's rules.
class Adventure final : public MatchAddon {
public:
    /// What other features know of the player.
    struct Player {
        /// Their error as Your jumps has it. Is called on the store's thread.
        std::function<std::optional<double>(Store&)> error_percent;
        std::function<std::vector<BallId>()> earned_balls;
    };

    Adventure(Ui& ui, AsyncStore& store, const ProgressCache& progress, NextRun& next_run, Player player)
        : ui_(ui), store_(store), progress_(progress), next_run_(next_run), player_(std::move(player)) {}

    void open_map();
    /// With `is_just_reached`, the summit stays in view for a moment first.
    void open_ending(int grade, bool is_just_reached);

    void adjust(Setup& setup) const override;
    void add_progress(const LiveMatch& match, Celebration* celebration, Panels& panels) override;
    void add_to_result(const LiveMatch& match, Celebration& celebration, ResultExtras& extras) override;
    void note_result(const LiveMatch& match) override;

private:
    Ui& ui_;
    AsyncStore& store_;
    const ProgressCache& progress_;
    NextRun& next_run_;
    Player player_;
};

/// A run on a new road, from a camp or, with 0, from the start.
Setup adventure_setup(int grade, int camp);

} // namespace hopstone
