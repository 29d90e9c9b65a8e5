#include "game/sim/rules/hearts.hpp"
#include "game/sim/rules/launch.hpp"
#include "game/sim/rules/systems.hpp"

namespace hopstone {
namespace {

/// How near a point moving in a straight line from `from` to `to` comes to the origin, squared.
double closest_approach_squared(Vec2 from, Vec2 to) {
    const Vec2 travel = to - from;
    const double span = engine::length_squared(travel);
    const double part = span > 0 ? engine::clamp01(-engine::dot(from, travel) / span) : 0;
    return engine::length_squared(from + travel * part);
}

/// Whether a ball that goes straight from `from` to `to` in this step meets a spark.
bool meets_spark(const World& world, Vec2 from, Vec2 to) {
    const double reach = ball_radius + world.tuning.spark_radius;
    bool touched = false;
    world.registry.view<Cage, Placed>().each([&](Entity, const Cage& cage, const Placed& placed) {
        if (!cage.range.grown(reach).overlaps(Bounds{from, from}.joined({to, to}))) {
            return;
        }
        const Blueprint& blueprint = *placed.blueprint;
        for (std::size_t spark = 0; spark < blueprint.spark_paths.size(); ++spark) {
            const Vec2 before = blueprint.spark_at(spark, world.time()) - from;
            const Vec2 after = blueprint.spark_at(spark, engine::seconds_of(world.tick + 1)) - to;
            touched = touched || closest_approach_squared(before, after) < reach * reach;
        }
    });
    return touched;
}

} // namespace

void pay_prizes(World& world, Events& events) {
    Registry& registry = world.registry;
    const auto players = registry.view<Stance, Ball, Charge, Score>();
    players.each([&](Entity, const Stance& stance, const Ball& ball, const Charge& charge, Score& score) {
        const auto* prize = registry.find<Prize>(ball.support);
        if (prize == nullptr || stance.phase != Phase::ready) {
            return;
        }
        const bool idled = !charge.held && world.tick + 1 >= stance.step_after(world.tuning.prize_wait);
        // The launch settles it too, so that only the jump's own wait decides, whatever was cancelled.
        const bool leaves_after_waiting = charge.launch && charge.launch->wait >= world.tuning.prize_wait;
        if (idled || leaves_after_waiting) {
            const Inventory* inventory = inventory_of(world);
            const int points = inventory != nullptr ? reward_wait(*inventory, prize->points, events) : prize->points;
            score.points += points;
            events.emplace_back(PrizePaid{ball.support, registry.get<Placed>(ball.support).piece().kind, points});
            registry.remove<Prize>(ball.support);
        }
    });
}

void crumble_platforms(World& world, Events& events) {
    Registry& registry = world.registry;
    registry.view<Stance, Ball>().each([&](Entity, const Stance& stance, const Ball& ball) {
        if (stance.phase == Phase::ready && registry.has<Fragile>(ball.support)) {
            registry.remove<Fragile>(ball.support);
            registry.emplace(ball.support, Crumbling{world.tick + world.tuning.crumble_steps});
            events.emplace_back(Cracked{ball.support});
        }
    });
    // They all last as long, so the oldest goes first.
    const auto& crumbling = registry.pool<Crumbling>();
    while (crumbling.size() > 0 && crumbling.components().front().gives_way <= world.tick) {
        const Entity platform = crumbling.entities().front();
        events.emplace_back(Collapsed{registry.get<Placed>(platform).blueprint});
        registry.destroy(platform);
    }
}

void touch_sparks(World& world, Events& events) {
    world.registry.view<Stance, Ball, Track>().each([&](Entity, Stance& stance, const Ball& ball, const Track& track) {
        if (stance.phase != Phase::over && meets_spark(world, track.previous_position, ball.position)) {
            miss(stance, world.tick, {MissCause::spark, ball.position}, events);
        }
    });
}

} // namespace hopstone
