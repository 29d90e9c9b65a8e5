#pragma once

#include "game/features/endless/endless_match.hpp"
#include "game/match/next_run.hpp"
#include "game/ui/loading_tasks.hpp"
#include "game/ui/play/live_screens.hpp"

namespace hopstone {

/// Runs on the endless course for one player: new, continued or raced, in whatever mode.
class Endless {
public:
    Endless(Ui& ui, Host& host, AsyncStore& store, LoadingTasks& loading, NextRun& next_run, LiveScreens& live,
            const MatchAddons& addons, const ProgressCache& progress);

    /// Asks first, if the run would take the place of an unfinished one.
    void start(const Setup& setup);
    /// Starts without asking. `then` is called once the run's screen is open.
    void begin(
        const Setup& setup, const std::function<void()>& then = [] {});
    void continue_run(std::int64_t id);

private:
    using Loaded = std::shared_ptr<LoadedRun>;

    [[nodiscard]] Setup adjusted(Setup setup) const;
    [[nodiscard]] MatchView view_of(const EndlessMatch& match) const;
    void load(const Setup& setup, const std::function<void(const Setup&, const Loaded&)>& then);
    void show(const Setup& setup, const Loaded& loaded, std::optional<RunDraft> continued = {});
    void ask_to_end(const RunEntry& unfinished, const Setup& next);
    void end_and_begin(std::int64_t id, const Setup& next);
    void load_stored(const RunDraft& stored, const std::optional<Rival>& rival);

    Ui& ui_;
    Host& host_;
    AsyncStore& store_;
    LoadingTasks& loading_;
    NextRun& next_run_;
    LiveScreens& live_;
    const MatchAddons& addons_;
    const ProgressCache& progress_;
    HintTracker hints_;
    SlowMomentPicker slow_moments_;
    engine::Callback reading_hints_;
    /// The run on the screen, if there is one.
    std::weak_ptr<LoadedRun> open_run_;
};

/// Asks for a seed, a challenge or a link, beginning with what was `typed`.
void open_code_entry(Ui& ui, Host& host, const std::string& typed);

} // namespace hopstone
