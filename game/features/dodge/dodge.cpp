#include "game/features/dodge/dodge.hpp"

#include "game/features/dodge/dodge_view.hpp"
#include "game/ui/play/play_screen.hpp"

namespace hopstone {

void start_dodge(Ui& ui, NextRun& next_run, LiveScreens& live, const Setup& setup) {
    const std::uint64_t seed = next_run.take_seed(setup);
    live.log_start(setup, seed);
    auto match = std::make_unique<DodgeMatch>(setup, seed);
    MatchView view = view_of(*match, ui.looks(), ui.sounds());
    ui.screens().reset(live.make_scored(std::move(match), std::move(view)));
}

void watch_dodge(Ui& ui, Host& host, const std::shared_ptr<const Replay>& replay) {
    auto match = std::make_unique<DodgeReplayMatch>(replay);
    MatchView view = view_of(*match, ui.looks(), ui.sounds());
    open_replay_viewer(ui, host, std::move(match), std::move(view));
}

} // namespace hopstone
