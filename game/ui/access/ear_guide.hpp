#pragma once

#include "engine/work/executor.hpp"
#include "game/match/jump_planner.hpp"
#include "game/ui/ui.hpp"

namespace hopstone {

/// Eyes shut: plays the jump that is wanted, again and again, until the player makes it.
class EarGuide {
public:
    /// A ball that is waiting for the player.
    struct Situation {
        const World& world;
        double speed = 1;
        /// Null on the endless course.
        std::shared_ptr<const Course> course{};
        /// In a room, which waits neither for speech nor for the guide.
        std::optional<Millis> time_left{};
    };

    EarGuide(Ui& ui, engine::Executor& executor) : ui_(ui), executor_(executor) {}
    EarGuide(const EarGuide&) = delete;
    EarGuide& operator=(const EarGuide&) = delete;
    ~EarGuide() { rest(); }

    /// Call one of these each frame: follow() while the ball is ready and not being charged, and otherwise rest().
    void follow(const Situation& situation);
    void rest();
    /// Call at a press of the jump control, which the match shows only from its next step.
    void note_press();

    /// Whether the match's clock should stand, since listening would otherwise cost the player the jump.
    [[nodiscard]] bool holds_clock() const { return holds_clock_; }
    /// What it is sounding, in words.
    [[nodiscard]] Phrase caption() const;

private:
    enum class Stage : std::uint8_t { resting, waiting, named, planning, sounding };

    void wait(double ms);
    void name_choice(const World& world);
    void plan(const Situation& situation);
    void sound(const JumpPlan& plan, const Situation& situation);

    Ui& ui_;
    engine::Executor& executor_;
    Stage stage_ = Stage::resting;
    /// How many examples this ball has had since it came to rest.
    std::size_t turn_ = 0;
    JumpChoice choice_;
    std::shared_ptr<JumpPlanner> planner_;
    engine::Callback planning_;
    std::optional<JumpPlan> plan_;
    std::optional<Example> example_;
    /// When the stage may end, on the wall clock.
    double until_ = 0;
    double pressed_until_ = 0;
    /// How long planning may take. It grows on a machine that needs more.
    double planning_ms_ = 200;
    bool holds_clock_ = false;
};

} // namespace hopstone
