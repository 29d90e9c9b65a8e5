#pragma once

#include "game/store/progress_cache.hpp"
#include "game/ui/host.hpp"
#include "game/ui/play/match_addon.hpp"
#include "game/ui/play/match_flow.hpp"
#include "game/view/scene/hud.hpp"

namespace hopstone {

/// Makes the screen on which a match is played, paused, stored and ended.
class LiveScreens {
public:
    LiveScreens(Ui& ui, Host& host, AsyncStore& store, const Clock& clock, ProgressCache& progress,
                const MatchAddons& addons)
        : ui_(ui), host_(host), store_(store), clock_(clock), progress_(progress), addons_(addons) {}

    /// `continued` is the stored run that the match goes on with.
    std::unique_ptr<engine::Screen> make(std::unique_ptr<LiveMatch> match, MatchView view,
                                         std::unique_ptr<MatchFlow> flow, std::optional<RunDraft> continued = {});
    /// For a match that has a replay and ends on the usual result card.
    std::unique_ptr<engine::Screen> make_scored(std::unique_ptr<LiveMatch> match, MatchView view,
                                                std::optional<RunDraft> continued = {});

    void log_start(const Setup& setup, std::uint64_t seed) {
        host_.log(
            "start",
            {{"mode", setup.mode->name}, {"seed", static_cast<std::int64_t>(seed)}, {"rules", setup.ruleset().number}});
    }

    /// What the player is working towards.
    [[nodiscard]] Panels progress_panels(const LiveMatch& match, Celebration* celebration) const {
        Panels panels;
        for (MatchAddon* addon : addons_) {
            addon->add_progress(match, celebration, panels);
        }
        return panels;
    }

    void note_landing(const LiveMatch& match) const {
        for (MatchAddon* addon : addons_) {
            addon->note_landing(match);
        }
    }

    void note_result(const LiveMatch& match) const {
        for (MatchAddon* addon : addons_) {
            addon->note_result(match);
        }
    }

    /// Call once a finished run has been given to the store.
    void note_finished_run() {
        progress_.refresh();
        for (MatchAddon* addon : addons_) {
            addon->note_finished_run();
        }
    }

private:
    Ui& ui_;
    Host& host_;
    AsyncStore& store_;
    const Clock& clock_;
    ProgressCache& progress_;
    const MatchAddons& addons_;
};

} // namespace hopstone
