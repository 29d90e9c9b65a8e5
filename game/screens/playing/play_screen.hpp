#pragma once

#include "game/screens/kit/kit.hpp"
#include "game/view/scene/hud.hpp"

namespace hopstone {

/// Whoever is in front of a match: a player or a viewer. It takes their input, runs the match's
/// clock, and draws over the scene.
class MatchController : public virtual engine::Screen {
public:
    virtual void note(const MatchUpdate& /*update*/) {}
    [[nodiscard]] virtual bool hides_jump() const { return false; }
    /// How fast the camera and the dust move, as a multiple of real time.
    [[nodiscard]] virtual double pace() const = 0;
};

/// Shows any match: live, continued, raced or replayed.
class PlayScreen final : public engine::Screen {
public:
    PlayScreen(const Kit& kit, std::unique_ptr<Match> match, MatchView show, std::unique_ptr<MatchController> seat);

    void handle(const InputEvent& event) override;
    bool take_if_held(const InputEvent& press) override;
    void update(double now) override;
    void draw(DrawList& list) const override;
    void set_on_top(bool on_top) override;
    [[nodiscard]] const MatchController& seat() const { return *seat_; }
    [[nodiscard]] bool is_scene() const override { return true; }
    [[nodiscard]] bool animated() const override { return seat_->animated(); }

private:
    void catch_up(double wall);

    Kit kit_;
    std::unique_ptr<Match> match_;
    MatchView show_;
    std::unique_ptr<MatchController> seat_;
    std::optional<double> updated_at_;
    bool on_top_ = false;
};

} // namespace hopstone
