#include "game/sim/rules/launch.hpp"

#include "game/sim/rules/systems.hpp"

namespace hopstone {

Vec2 launch_velocity(Millis hold, const Tuning& tuning) {
    const double seconds = static_cast<double>(std::min(hold, full_charge)) / 1000;
    const double reach = tuning.least_reach + tuning.reach_per_second * seconds;
    const double across = std::sqrt(tuning.gravity * reach / (2 * launch_slope));
    return {across, across * launch_slope};
}

Command command_for(const World& world, const Jump& jump) {
    if (world.phase() != Phase::ready) {
        return {};
    }
    const bool due = world.tick >= launch_step(world, jump);
    return {world.tick >= press_step(world, jump), due ? std::optional(jump) : std::nullopt};
}

double quick_time_left(const World& world) {
    const bool on_offer = world.tuning.quick_points > 0 && world.phase() == Phase::ready &&
                          world.registry.get<Tempo>(world.player).just_arrived;
    const auto waited = static_cast<double>(engine::start_of(world.tick) - ready_moment(world));
    return on_offer ? engine::clamp01(1 - waited / static_cast<double>(world.tuning.quick_wait)) : 0;
}

void push_balls(World& world) {
    world.registry.view<Push, Stance>().each([&](Entity, const Push& push, Stance& stance) {
        world.space.gravity = push.lean * world.tuning.push - Vec2{0, world.tuning.gravity};
        if (push && stance.phase == Phase::flying) {
            // The limit on a flight's length is for balls that the player can do nothing about.
            stance.since = world.tick;
            stance.jumped = true;
        }
    });
}

void launch_balls(World& world, Events& events) {
    const auto players = world.registry.view<Charge, Stance, Ball, Footing, Tempo, Score>();
    players.each([&](Entity, const Charge& charge, Stance& stance, Ball& ball, const Footing& footing, Tempo& tempo,
                     Score& score) {
        if (!charge.launch || stance.phase != Phase::ready) {
            return;
        }
        ball.launch(launch_velocity(charge.launch->hold, world.tuning) * Vec2{footing.facing, 1});
        ++score.jumps;
        tempo.quick = tempo.just_arrived && charge.launch->wait <= world.tuning.quick_wait;
        stance.jumped = true;
        stance.enter(Phase::flying, world.tick);
        events.emplace_back(Launched{*charge.launch, ball.position, ball.velocity});
    });
}

} // namespace hopstone
