#include "game/ui/play/live_screens.hpp"

#include "game/ui/play/player_controller.hpp"
#include "game/ui/play/result_screen.hpp"

namespace hopstone {
namespace {

class ScoredFlow final : public MatchFlow {
public:
    ScoredFlow(Ui& ui, Host& host, const MatchAddons& addons, const LiveMatch& match, const MatchView& view)
        : ui_(ui), host_(host), addons_(addons), match_(match), scene_(*view.scene), hud_(*view.hud) {}

    void restart() override { ui_.go(route::Play{.setup = match_.setup(), .is_again = !match_.is_unfinished_run()}); }

    std::unique_ptr<engine::Screen> result_screen() override {
        return result_card(ui_, host_, addons_, match_, scene_, hud_.summary());
    }

private:
    Ui& ui_;
    Host& host_;
    const MatchAddons& addons_;
    const LiveMatch& match_;
    const Scene& scene_;
    const Hud& hud_;
};

} // namespace

std::unique_ptr<engine::Screen> LiveScreens::make(std::unique_ptr<LiveMatch> match, MatchView view,
                                                  std::unique_ptr<MatchFlow> flow, std::optional<RunDraft> continued) {
    for (MatchAddon* addon : addons_) {
        addon->note_start(*match);
    }
    const auto log_save = [&host = host_](const RunEntry& run) {
        host.log("stored", {{"id", run.id}, {"jumps", run.score.jumps}});
    };
    auto recorder = std::make_unique<RunRecorder>(store_, clock_, *match, std::move(continued), log_save);
    auto controller = std::make_unique<PlayerController>(ui_, host_, *match, view, std::move(recorder), std::move(flow),
                                                         [this] { note_finished_run(); });
    return std::make_unique<PlayScreen>(ui_, std::move(match), std::move(view), std::move(controller));
}

std::unique_ptr<engine::Screen> LiveScreens::make_scored(std::unique_ptr<LiveMatch> match, MatchView view,
                                                         std::optional<RunDraft> continued) {
    auto flow = std::make_unique<ScoredFlow>(ui_, host_, addons_, *match, view);
    return make(std::move(match), std::move(view), std::move(flow), std::move(continued));
}

void LiveScreens::log_start(const Setup& setup, std::uint64_t seed) {
    host_.log(
        "start",
        {{"mode", setup.mode->name}, {"seed", static_cast<std::int64_t>(seed)}, {"rules", setup.ruleset().number}});
}

void LiveScreens::note_finished_run() {
    progress_.refresh();
    for (MatchAddon* addon : addons_) {
        addon->note_finished_run();
    }
}

} // namespace hopstone
