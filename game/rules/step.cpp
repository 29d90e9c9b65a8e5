#include "game/rules/step.hpp"

#include "game/rules/launch.hpp"
#include "game/rules/systems.hpp"

namespace hopstone {

void step(World& world, const Command& command, Events& events) {
    pay_prize(world, command, events);
    launch_ball(world, command, events);
    push_ball(world, command);
    move_ball(world, events);
    touch_sparks(world, events);
    judge_flight(world, command, events);
    crumble_platforms(world, events);
    ++world.tick;
}

void move_ball(World& world, Events& events) {
    Registry& registry = world.registry;
    world.previous_position = world.ball().position;
    engine::step_physics(registry.pool<Ball>(), registry.pool<Box>(), world.space, world.tick, world.impacts);
    for (const engine::Impact& impact : world.impacts) {
        const Kind kind = registry.get<Placed>(impact.box).piece().kind;
        events.emplace_back(Struck{impact.box, kind, impact.point, impact.normal, impact.speed});
    }
    world.impacts.clear();
}

Outcome fly(World& world, const Command& command, Events& events) {
    events.clear();
    step(world, command, events);
    while (world.phase == Phase::flying) {
        step(world, {}, events);
    }
    const auto* landed = find_event<Landed>(events);
    return {landed != nullptr ? landed->result : Result::missed, landed != nullptr ? landed->points : 0, world.tick,
            world.ball().position, world.platform};
}

} // namespace hopstone
