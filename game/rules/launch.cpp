#include "game/rules/launch.hpp"

namespace hopstone {

Vec2 launch_velocity(Millis hold, const Tuning& tuning) {
    const double seconds = static_cast<double>(std::min(hold, full_charge)) / 1000;
    const double reach = tuning.least_reach + tuning.reach_per_second * seconds;
    const double across = std::sqrt(tuning.gravity * reach / (2 * launch_slope));
    return {across, across * launch_slope};
}

Command command_for(const World& world, const Jump& jump) {
    if (world.phase != Phase::ready) {
        return {};
    }
    const bool due = world.tick >= launch_step(world, jump);
    return {world.tick >= press_step(world, jump), due ? std::optional(jump) : std::nullopt};
}

void push_ball(World& world, const Command& command) {
    world.space.gravity = command.push * world.tuning.push - Vec2{0, world.tuning.gravity};
    if (command.push != Vec2{0, 0} && world.phase == Phase::flying) {
        // The limit on a flight's length is for balls that the player can do nothing about.
        world.phase_since = world.tick;
        world.jumped = true;
    }
}

void launch_ball(World& world, const Command& command, Events& events) {
    if (!command.launch || world.phase != Phase::ready) {
        return;
    }
    Ball& ball = world.ball();
    ball.launch(launch_velocity(command.launch->hold, world.tuning) * Vec2{world.facing, 1});
    ++world.score.jumps;
    world.jumped = true;
    world.enter(Phase::flying);
    events.emplace_back(Launched{*command.launch, ball.position, ball.velocity});
}

} // namespace hopstone
