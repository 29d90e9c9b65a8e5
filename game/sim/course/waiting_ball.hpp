#pragma once

#include "engine/physics/ride.hpp"
#include "game/sim/rules/step.hpp"

namespace hopstone {

/// Where a ready ball is before each step while the button is held. All else is a function of the step number.
class WaitingBall {
public:
    WaitingBall(const World& world, Watchdog watchdog);

    /// Begins again from a world that differs only in where the ball is.
    void restart(const World& world);

    /// Nothing if it is no longer ready by then. Its velocity may be out of date, as a launch replaces it.
    std::optional<Ball> before(Tick tick);

    /// Has the grid of boxes, which every flight can share.
    [[nodiscard]] const engine::Space& space() const { return world_.space; }

private:
    enum class Motion : std::uint8_t { stepped, still, riding };

    void step_once();
    void ride_once();

    Watchdog watchdog_;
    World world_;
    Events events_;
    Tick first_tick_ = 0;
    Motion motion_ = Motion::stepped;
    std::vector<Ball> stepped_;
    /// The ball's positions after those, if it is riding.
    std::vector<Vec2> ridden_;
    /// The steps of the platform that it rides, which serve again after a restart.
    Entity ridden_platform_;
    std::vector<engine::RideStep> platform_steps_;
};

} // namespace hopstone
