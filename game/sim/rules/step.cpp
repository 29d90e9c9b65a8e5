#include "game/sim/rules/step.hpp"

#include "game/sim/rules/coast.hpp"
#include "game/sim/rules/hearts.hpp"
#include "game/sim/rules/launch.hpp"
#include "game/sim/rules/systems.hpp"

#include <algorithm>

namespace hopstone {

// coast() skips all of these systems. One that acts while the ball flies free needs a limit in steps_clear().
void step(World& world, const Command& command, Events& events) {
    world.registry.get<Charge>(world.player) = {command.charging, command.launch};
    world.registry.get<Push>(world.player) = {command.push};

    note_footholds(world);
    pay_prizes(world, events);
    launch_balls(world, events);
    push_balls(world);
    move_balls(world, events);
    touch_sparks(world, events);
    turn_roamers(world);
    judge_flights(world, events);
    land_onward(world, events);
    land_roamers(world, events);
    spend_hearts(world, events);
    crumble_platforms(world, events);
    ++world.tick;
    return_balls(world, events);
}

void move_balls(World& world, Events& events) {
    Registry& registry = world.registry;
    registry.view<Track, Ball>().each(
        [](Entity, Track& track, const Ball& ball) { track.previous_position = ball.position; });
    engine::step_physics(registry.pool<Ball>(), registry.pool<Box>(), world.space, world.tick, world.impacts);
    for (const engine::Impact& impact : world.impacts) {
        const Kind kind = registry.get<Placed>(impact.box).piece().kind;
        events.emplace_back(Struck{impact.box, kind, impact.point, impact.normal, impact.speed});
    }
    world.impacts.clear();
}

bool is_within_reach_of_motion(const World& world) {
    const Bounds ball = Bounds::around(world.ball().position, Vec2{ball_radius + world.tuning.spark_radius + 0.01});
    return std::ranges::any_of(world.registry.pool<Placed>().components(), [&](const Placed& placed) {
        return placed.piece().changes() && placed.blueprint->range.overlaps(ball);
    });
}

bool is_undisturbed(const World& world, const Command& command) {
    const Ball& ball = world.ball();
    // A ball still seems at rest in the step in which its platform has gone.
    const bool has_same_boxes = world.space.grid_revision == world.registry.pool<Box>().revision();
    const bool has_settled = world.phase() == Phase::ready && world.tick > world.stance().since && ball.resting &&
                             ball.position == world.previous_position() && has_same_boxes;
    const bool does_nothing = !command.launch && command.push == Vec2{0, 0};
    const bool prize_to_come = world.registry.has<Prize>(ball.support) && !command.charging;
    return has_settled && does_nothing && !prize_to_come && world.registry.pool<Crumbling>().size() == 0 &&
           !is_within_reach_of_motion(world);
}

Outcome fly(World& world, const Command& command, Events& events, const Watchdog& watchdog) {
    events.clear();
    step(world, command, events);
    while (world.phase() == Phase::flying) {
        if (watchdog) {
            watchdog();
        }
        coast(world);
        step(world, {}, events);
    }
    const auto* landed = find_event<Landed>(events);
    const auto* taken = find_event<CharmTaken>(events);
    const Inventory* inventory = inventory_of(world);
    return {.result = landed != nullptr ? landed->result : Result::missed,
            .points = landed != nullptr ? landed->points : 0,
            .step = world.tick,
            .position = world.ball().position,
            .platform = world.platform(),
            .hearts = inventory != nullptr ? inventory->hearts : 0,
            .charm = taken != nullptr ? std::optional(taken->charm) : std::nullopt};
}

} // namespace hopstone
