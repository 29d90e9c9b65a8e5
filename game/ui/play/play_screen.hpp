#pragma once

#include "game/ui/host.hpp"
#include "game/ui/panel.hpp"
#include "game/ui/ui.hpp"
#include "game/view/scene/hud.hpp"

namespace hopstone {

/// Takes the input of a match's player or viewer, runs the match's clock, and draws over the scene.
class MatchController : public virtual engine::Screen {
public:
    virtual void note(const MatchUpdate& /*update*/) {}
    [[nodiscard]] virtual bool hides_jump() const { return false; }
    /// How many pixels at the foot of the window its buttons take.
    [[nodiscard]] virtual double foot() const = 0;
    /// How fast the camera and the dust move, as a multiple of real time.
    [[nodiscard]] virtual double pace() const = 0;
};

/// Shows any match: live, continued, raced or replayed.
class PlayScreen final : public engine::Screen {
public:
    PlayScreen(Ui& ui, std::unique_ptr<Match> match, MatchView view, std::unique_ptr<MatchController> controller);

    void handle(const InputEvent& event) override;
    bool take_if_held(const InputEvent& press) override;
    void use(std::string_view id, engine::ControlUse how) override { controller_->use(id, how); }
    void update(double now) override;
    void draw(DrawList& list) const override;
    void set_on_top(bool on_top) override;
    [[nodiscard]] const Scene& scene() const { return *view_.scene; }
    [[nodiscard]] std::string_view name() const override { return controller_->name(); }
    [[nodiscard]] const engine::Menu* menu() const override { return controller_->menu(); }
    [[nodiscard]] bool is_in_play() const override { return match_->running(); }
    [[nodiscard]] bool takes_jumps() const override { return controller_->takes_jumps(); }
    [[nodiscard]] bool is_scene() const override { return true; }
    [[nodiscard]] bool animated() const override { return controller_->animated(); }

private:
    void catch_up(double wall);

    Ui& ui_;
    std::unique_ptr<Match> match_;
    MatchView view_;
    std::unique_ptr<MatchController> controller_;
    std::optional<double> updated_at_;
    bool on_top_ = false;
};

/// Opens the viewer, with the buttons that play, pause and wind a replay. A `panel` stands over them.
void open_replay_viewer(Ui& ui, Host& host, std::unique_ptr<ReplayMatch> match, MatchView view,
                        std::unique_ptr<Panel> panel = nullptr);

} // namespace hopstone
