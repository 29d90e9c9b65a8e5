#include "game/sim/rules/coast.hpp"

#include "game/sim/rules/time_to_touch.hpp"

#include <algorithm>

namespace hopstone {
namespace {

/// Among more pieces than this, looking at each costs more than coasting saves.
constexpr std::size_t most_pieces_to_coast_among = 200;

Tick steps_clear(const World& world) {
    const Ball& ball = world.ball();
    const engine::Arc flight{ball.position, ball.velocity, world.space.gravity};
    Seconds clear = engine::seconds_of(world.stance().since + world.tuning.longest_flight_steps - world.tick);
    for (const Crumbling& crumbling : world.registry.pool<Crumbling>().components()) {
        clear = std::min(clear, engine::seconds_of(crumbling.gives_way - world.tick));
    }
    for (const Placed& placed : world.registry.pool<Placed>().components()) {
        clear = std::min(clear, time_to_touch(flight, world.time(), *placed.blueprint, world.tuning, clear));
        if (clear < engine::step_seconds) {
            return 0;
        }
    }
    return static_cast<Tick>(clear * engine::steps_per_second);
}

} // namespace

void coast(World& world) {
    Ball& ball = world.ball();
    const Vec2 gravity = world.space.gravity;
    const bool flies_freely =
        !ball.support && world.phase() == Phase::flying && !world.registry.get<Push>(world.player);
    if (!flies_freely || world.registry.pool<Placed>().size() > most_pieces_to_coast_among) {
        return;
    }
    Vec2& previous = world.registry.get<Track>(world.player).previous_position;
    for (Tick steps = steps_clear(world); steps > 0; steps = steps_clear(world)) {
        engine::Arc flight{ball.position, ball.velocity, gravity};
        Vec2 before = previous;
        Tick made = 0;
        for (; made < steps && flight.position_at(engine::step_seconds).y >= world.floor; ++made) {
            before = flight.position;
            flight = flight.after(engine::step_seconds);
        }
        previous = before;
        ball.position = flight.position;
        ball.velocity = flight.velocity;
        world.tick += made;
        if (made < steps) {
            return;
        }
    }
}

} // namespace hopstone
