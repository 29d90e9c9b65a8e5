#pragma once

// The systems that step() runs, in its order.

#include "game/sim/rules/events.hpp"
#include "game/sim/rules/world.hpp"

namespace hopstone {

void note_footholds(World& world);
void pay_prizes(World& world, Events& events);
void launch_balls(World& world, Events& events);
void push_balls(World& world);
void move_balls(World& world, Events& events);
void touch_sparks(World& world, Events& events);
void turn_roamers(World& world);
void judge_flights(World& world, Events& events);
void land_onward(World& world, Events& events);
void land_roamers(World& world, Events& events);
void spend_hearts(World& world, Events& events);
void crumble_platforms(World& world, Events& events);
void return_balls(World& world, Events& events);

/// A backboard has done its job once its platform is reached, and would bar the next jump.
void lower_backboards(World& world, int platform, Events& events);

void miss(Stance& stance, Tick tick, const Missed& how, Events& events);

} // namespace hopstone
