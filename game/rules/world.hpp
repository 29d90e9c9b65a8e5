#pragma once

#include "engine/physics/physics.hpp"
#include "game/rules/events.hpp"

namespace hopstone {

enum class Phase : std::uint8_t { ready, flying, over };

/// What changes as a game is played, apart from its entities.
struct Progress {
    /// The step that comes next.
    Tick tick = 0;
    Phase phase = Phase::flying;
    /// The first step of this phase.
    Tick phase_since = 0;
    /// Whether the player began this flight, and not the ground by going.
    bool jumped = false;
    /// The number of the platform that the ball last rested on.
    int platform = 0;
    /// 1 to jump to the right, −1 to the left.
    double facing = 1;
    Score score;
    /// Where the ball was one step ago.
    Vec2 previous_position{0, 0};

    [[nodiscard]] Seconds time() const { return engine::seconds_of(tick); }

    /// Takes effect from the next step.
    void enter(Phase next) {
        phase = next;
        phase_since = tick + 1;
    }
};

/// The whole state of a game: a plain value, so a copy can be played on to see what would happen.
struct World : Progress {
    explicit World(const Tuning& given = {});

    Tuning tuning;
    Registry registry;
    engine::Space space;
    Entity player;
    /// A ball below this has fallen.
    double floor = -4.5;
    /// In a designed course the ball may rest anywhere, turn round and go back.
    bool free_roam = false;
    /// The physics system's output, kept here to reuse its memory.
    std::vector<engine::Impact> impacts;

    [[nodiscard]] Ball& ball() { return registry.get<Ball>(player); }
    [[nodiscard]] const Ball& ball() const { return registry.get<Ball>(player); }
};

Entity add_piece(World& world, Piece piece);

/// Sets the ball at rest and ready, `along` the top of a piece from its middle.
void place_ball(World& world, Entity piece, double along);

/// The platform with this number, or nothing.
Entity find_platform(const World& world, int number);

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
