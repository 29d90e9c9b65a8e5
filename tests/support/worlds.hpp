#pragma once

#include "game/sim/rules/launch.hpp"
#include "game/sim/rules/step.hpp"

namespace hopstone::testing {

/// A platform whose top is at height 0.
inline Piece platform(int number, double x, double width = 2, Kind kind = Kind::stone) {
    return {.kind = kind, .at = {x, -0.5}, .size = {width, 1}, .stretch = number};
}

/// With the ball ready in the middle of the first piece.
inline World world_with(const std::vector<Piece>& pieces) {
    World world;
    std::vector<Entity> entities;
    entities.reserve(pieces.size());
    for (const Piece& piece : pieces) {
        entities.push_back(add_piece(world, piece));
    }
    place_ball(world, entities.front(), 0);
    return world;
}

/// The hold that the design says reaches this far over level ground.
inline Millis hold_for(double metres) {
    return std::llround((metres - 0.3) / 6 * 1000);
}

/// Waits, charges and flies, step by step, and returns all that happened.
inline Events make_jump(World& world, const Jump& jump) {
    Events events;
    while (world.phase() == Phase::ready) {
        step(world, command_for(world, jump), events);
    }
    while (world.phase() == Phase::flying) {
        step(world, {}, events);
    }
    return events;
}

} // namespace hopstone::testing
