#pragma once

#include "engine/physics/physics.hpp"
#include "game/sim/rules/components.hpp"

namespace hopstone {

/// The whole state of a game: a plain value, so a copy can be played on to see what would happen.
struct World {
    /// A new world holds only the player, who is marked Onward.
    explicit World(const Tuning& given = {});

    /// The step that comes next.
    Tick tick = 0;
    Tuning tuning;
    Registry registry;
    engine::Space space;
    Entity player;
    /// A ball below this has fallen.
    double floor = -4.5;
    /// The physics system's output, kept here to reuse its memory.
    std::vector<engine::Impact> impacts;

    [[nodiscard]] Seconds time() const { return engine::seconds_of(tick); }

    // The player's components, for code outside step(). Systems use views.
    [[nodiscard]] Ball& ball() { return registry.get<Ball>(player); }
    [[nodiscard]] const Ball& ball() const { return registry.get<Ball>(player); }
    [[nodiscard]] Stance& stance() { return registry.get<Stance>(player); }
    [[nodiscard]] const Stance& stance() const { return registry.get<Stance>(player); }
    [[nodiscard]] Score& score() { return registry.get<Score>(player); }
    [[nodiscard]] const Score& score() const { return registry.get<Score>(player); }
    [[nodiscard]] Phase phase() const { return stance().phase; }
    [[nodiscard]] int platform() const { return registry.get<Footing>(player).platform; }
    [[nodiscard]] double facing() const { return registry.get<Footing>(player).facing; }
    [[nodiscard]] Vec2 previous_position() const { return registry.get<Track>(player).previous_position; }
};

Entity add_piece(World& world, Piece piece);

/// Sets the ball at rest and ready, `along` the top of a piece from its middle.
void place_ball(World& world, Entity piece, double along);

/// The same, with the ball's centre at `position`.
void rest_ball(World& world, Entity piece, Vec2 position);

/// Lets the ball go from mid-air, free to roam.
void drop_roaming_ball(World& world, Vec2 position, Vec2 velocity);

/// The platform with this number, or nothing.
Entity find_platform(const World& world, int number);
const Piece* platform_piece(const World& world, int number);

/// The platform after next, if it is marked as a long shot, or else null.
const Piece* long_shot_on_offer(const World& world);

/// Removes the pieces for which doomed(entity, blueprint) holds.
template <typename Test> void remove_pieces(World& world, Test doomed) {
    std::vector<Entity> gone;
    world.registry.view<Placed>().each([&](Entity entity, const Placed& placed) {
        if (doomed(entity, placed.blueprint)) {
            gone.push_back(entity);
        }
    });
    for (const Entity entity : gone) {
        world.registry.destroy(entity);
    }
}

} // namespace hopstone
