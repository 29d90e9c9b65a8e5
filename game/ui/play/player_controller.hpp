#pragma once

#include "game/match/run_recorder.hpp"
#include "game/ui/host.hpp"
#include "game/ui/play/match_flow.hpp"
#include "game/ui/play/play_screen.hpp"
#include "game/ui/play/touch_buttons.hpp"

namespace hopstone {

/// Turns the player's devices into a live match's input, pauses it, has its run recorded, and opens its result.
class PlayerController final : public MatchController {
public:
    PlayerController(Ui& ui, Host& host, LiveMatch& match, const MatchView& view, std::unique_ptr<RunRecorder> recorder,
                     std::unique_ptr<MatchFlow> flow, std::function<void()> note_finished_run);

    void handle(const InputEvent& event) override;
    bool take_if_held(const InputEvent& press) override;
    void update(double now) override;
    void draw(DrawList& list) const override;
    void set_on_top(bool on_top) override;
    void note(const MatchUpdate& update) override;
    [[nodiscard]] bool hides_jump() const override;
    [[nodiscard]] bool animated() const override { return !paused_; }
    [[nodiscard]] double pace() const override { return paused_ ? 0 : match_.options().speed; }

private:
    [[nodiscard]] TouchButtons touch_buttons() const;
    [[nodiscard]] std::optional<Control> touched_by(const InputEvent& event) const;
    [[nodiscard]] Input input_from(const InputEvent& event);
    void pause();
    void log(const Events& events) const;
    void rumble(const MatchUpdate& update) const;
    void open_result();

    Ui& ui_;
    Host& host_;
    LiveMatch& match_;
    const Scene& scene_;
    const Hud& hud_;
    std::unique_ptr<RunRecorder> recorder_;
    std::unique_ptr<MatchFlow> flow_;
    std::function<void()> note_finished_run_;
    Controls controls_;
    std::optional<double> touched_at_;
    bool on_top_ = false;
    bool paused_ = false;
    /// Null unless the pause card is open.
    const engine::Screen* pause_card_ = nullptr;
    bool told_ready_ = false;
};

} // namespace hopstone
