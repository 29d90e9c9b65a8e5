#include "game/rules/launch.hpp"
#include "game/rules/systems.hpp"

namespace hopstone {
namespace {

/// How near a point moving in a straight line from `from` to `to` comes to the origin, squared.
double closest_approach_squared(Vec2 from, Vec2 to) {
    const Vec2 travel = to - from;
    const double span = engine::length_squared(travel);
    const double part = span > 0 ? engine::clamp01(-engine::dot(from, travel) / span) : 0;
    return engine::length_squared(from + travel * part);
}

} // namespace

void pay_prize(World& world, const Command& command, Events& events) {
    if (world.phase != Phase::ready) {
        return;
    }
    const Entity platform = world.ball().support;
    const auto* prize = world.registry.find<Prize>(platform);
    if (prize == nullptr) {
        return;
    }
    // The launch settles it too, so that only the jump's own wait decides, whatever was cancelled.
    const bool idled = !command.charging && world.tick + 1 >= press_step(world, {world.tuning.prize_wait, 0});
    if (idled || (command.launch && command.launch->wait >= world.tuning.prize_wait)) {
        world.score.points += prize->points;
        events.emplace_back(PrizePaid{platform, world.registry.get<Placed>(platform).piece().kind, prize->points});
        world.registry.remove<Prize>(platform);
    }
}

void crumble_platforms(World& world, Events& events) {
    Registry& registry = world.registry;
    if (world.phase == Phase::ready && registry.has<Fragile>(world.ball().support)) {
        const Entity platform = world.ball().support;
        registry.remove<Fragile>(platform);
        registry.emplace(platform, Crumbling{world.tick + world.tuning.crumble_steps});
        events.emplace_back(Cracked{platform});
    }
    // They all last as long, so the oldest goes first.
    const auto& crumbling = registry.pool<Crumbling>();
    while (crumbling.size() > 0 && crumbling.components().front().gives_way <= world.tick) {
        const Entity platform = crumbling.entities().front();
        events.emplace_back(Collapsed{registry.get<Placed>(platform).blueprint});
        registry.destroy(platform);
    }
}

void touch_sparks(World& world, Events& events) {
    const Vec2 from = world.previous_position;
    const Vec2 to = world.ball().position;
    const double reach = ball_radius + world.tuning.spark_radius;
    bool touched = false;
    world.registry.view<Cage>().each([&](Entity entity, const Cage& cage) {
        if (!cage.range.grown(reach).overlaps(Bounds{from, from}.joined({to, to}))) {
            return;
        }
        const Blueprint& blueprint = *world.registry.get<Placed>(entity).blueprint;
        for (std::size_t spark = 0; spark < blueprint.spark_paths.size(); ++spark) {
            const Vec2 before = blueprint.spark_at(spark, world.time()) - from;
            const Vec2 after = blueprint.spark_at(spark, engine::seconds_of(world.tick + 1)) - to;
            touched = touched || closest_approach_squared(before, after) < reach * reach;
        }
    });
    if (touched && world.phase != Phase::over) {
        miss(world, Mishap::spark, events);
    }
}

} // namespace hopstone
