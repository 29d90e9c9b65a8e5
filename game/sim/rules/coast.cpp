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

bool flies_freely(const World& world) {
    return !world.ball().support && world.phase() == Phase::flying && !world.registry.get<Push>(world.player) &&
           world.registry.pool<Placed>().size() <= most_pieces_to_coast_among;
}

/// Returns false if it stopped short, at the floor.
bool fly_steps(World& world, Tick steps) {
    Ball& ball = world.ball();
    Vec2& previous = world.registry.get<Track>(world.player).previous_position;
    engine::Arc flight{ball.position, ball.velocity, world.space.gravity};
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
    return made == steps;
}

} // namespace

void coast(World& world) {
    if (!flies_freely(world)) {
        return;
    }
    for (Tick steps = steps_clear(world); steps > 0 && fly_steps(world, steps); steps = steps_clear(world)) {
    }
}

bool coast_unless_lost(World& world) {
    if (!flies_freely(world)) {
        return true;
    }
    for (Tick steps = steps_clear(world); steps > 0; steps = steps_clear(world)) {
        const engine::Arc flight{world.ball().position, world.ball().velocity, world.space.gravity};
        if (flight.position_at(engine::seconds_of(steps)).y < world.floor - safety_gap || !fly_steps(world, steps)) {
            return false;
        }
    }
    return true;
}

} // namespace hopstone
