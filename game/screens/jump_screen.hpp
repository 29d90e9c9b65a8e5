#pragma once

#include "game/course/solver.hpp"
#include "game/modes/run.hpp"
#include "game/screens/charger.hpp"
#include "game/screens/live_screen.hpp"
#include "game/stage/stage.hpp"

#include <future>

namespace hopstone {

/// What every jumping mode shares: charging, stepping the run, and showing and sounding it.
class JumpScreen : public LiveScreen {
public:
    void draw(DrawList& list) final;

protected:
    struct Manner {
        /// The arc and the window are shown, and the ball can be pushed.
        bool practice = false;
        /// A miss returns the ball.
        bool forgiving = false;
        /// For a designed course, the platform whose land it borrows.
        double land = 0;
    };

    JumpScreen(Game& game, std::unique_ptr<Run> run, const Manner& manner);

    /// Called after each step.
    virtual void stepped(const Events& events) = 0;
    virtual void add_to(Stage::Moment& /*moment*/) const {}
    virtual void draw_hud(const Page& page) const = 0;
    /// A line for a ball at rest, or nothing.
    [[nodiscard]] virtual Phrase hint() const = 0;

    [[nodiscard]] Tick tick() const final { return world().tick; }
    void animate(Seconds elapsed) override;

    [[nodiscard]] const World& world() const { return run_->world(); }
    /// Why the last miss was one, such as "38 ms early".
    [[nodiscard]] const Phrase& verdict() const { return verdict_; }

    std::unique_ptr<Run> run_;
    Stage stage_;

private:
    [[nodiscard]] bool over() const final { return run_->over() && !returning_; }
    [[nodiscard]] bool urgent() const final { return !returning_ && charger_.release_due(world()); }
    void step() final;
    void control(const InputEvent& event, const std::optional<Controls::Edge>& edge) final;
    void let_go() final;

    void answer(const Events& events);
    void return_ball();
    void follow_window();
    [[nodiscard]] std::optional<Millis> charge() const;

    Manner manner_;
    Charger charger_;
    Events events_;
    Jump last_jump_;
    Phrase verdict_;
    /// The time left before a missed ball is put back.
    std::optional<Seconds> returning_;
    bool told_ready_ = false;

    std::optional<Window> window_;
    std::future<std::optional<Window>> next_window_;
    /// The rest and the press that `next_window_` was asked about.
    std::pair<Tick, Tick> window_asked_{-1, -1};
};

} // namespace hopstone
