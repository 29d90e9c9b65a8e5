#pragma once

#include "game/screens/playing/cards.hpp"
#include "game/screens/playing/play_screen.hpp"
#include "game/screens/playing/touch_buttons.hpp"

namespace hopstone {

/// A player in front of a live match: it turns their devices into the match's input, pauses, has
/// the score kept, and opens the result.
class PlayerController : public MatchController {
public:
    struct Sequel {
        std::function<void()> restart;
        std::function<std::unique_ptr<engine::Screen>(Ending)> result_card;
        /// If it is given, this is done in place of pausing.
        std::function<void()> leave{};
        /// How long the result card ignores presses. It covers one that was meant for a quick jump.
        Millis reading_time = 400;
    };

    PlayerController(const Kit& kit, const Venue& venue, LiveMatch& match, const MatchView& show, Sequel sequel,
                     std::optional<RunDraft> continued = {});

    void handle(const InputEvent& event) override;
    bool take_if_held(const InputEvent& press) override;
    void update(double now) override;
    void draw(DrawList& list) const override;
    void set_on_top(bool on_top) override;
    void note(const MatchUpdate& update) override;
    [[nodiscard]] bool hides_jump() const override;
    [[nodiscard]] bool animated() const override { return !paused_; }
    [[nodiscard]] double pace() const override { return paused_ ? 0 : match_.options().speed; }

protected:
    /// Whether this is input that the match may have.
    virtual bool allows(const InputEvent& /*event*/) { return true; }

    Kit kit_;
    Venue venue_;

private:
    [[nodiscard]] TouchButtons touch_buttons() const;
    [[nodiscard]] std::optional<Control> touched_by(const InputEvent& event) const;
    [[nodiscard]] Input input_from(const InputEvent& event);
    void pause();
    void log(const Events& events) const;
    void rumble(const MatchUpdate& update) const;
    void open_result();

    LiveMatch& match_;
    const Scene& scene_;
    const Hud& hud_;
    Sequel sequel_;
    RunRecorder recorder_;
    Controls controls_;
    std::optional<double> touched_at_;
    bool on_top_ = false;
    bool paused_ = false;
    /// Null unless it is open.
    const engine::Screen* pause_card_ = nullptr;
    bool told_ready_ = false;
};

} // namespace hopstone
