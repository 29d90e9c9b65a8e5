#pragma once

#include "game/rules/command.hpp"
#include "game/rules/world.hpp"

// The systems that step() runs, besides those in launch.hpp.
namespace hopstone {

void pay_prize(World& world, const Command& command, Events& events);
void move_ball(World& world, Events& events);
void crumble_platforms(World& world, Events& events);
void touch_sparks(World& world, Events& events);
void judge_flight(World& world, const Command& command, Events& events);

/// A backboard has done its job once its platform is reached, and would bar the next jump.
void lower_backboards(World& world, Events& events);
void miss(World& world, Mishap cause, Events& events);

} // namespace hopstone
