#pragma once

#include "game/features/goals/rank_tracker.hpp"
#include "game/ui/play/match_addon.hpp"
#include "game/ui/preferences.hpp"

namespace hopstone {

/// Goals, the ranks that they make up, and the balls and trails that those give.
class Goals final : public MatchAddon {
public:
    Goals(Ui& ui, Preferences& preferences, ProgressCache& progress, const Folders& folders)
        : ui_(ui), preferences_(preferences), ranks_(progress, load_ranks(folders.goals())) {}

    /// The open goals, and every ball and trail, earned or not.
    void open_screen();
    [[nodiscard]] std::unique_ptr<Panel> panel(Celebration& celebration);

    void add_to_result(const LiveMatch& /*match*/, Celebration& celebration, ResultExtras& extras) override {
        extras.over_buttons.push_back(panel(celebration));
    }

private:
    Ui& ui_;
    Preferences& preferences_;
    RankTracker ranks_;
};

} // namespace hopstone
