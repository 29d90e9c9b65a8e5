#include "game/sim/runs/run.hpp"

#include "game/sim/rules/coast.hpp"
#include "game/sim/rules/launch.hpp"

namespace hopstone {
namespace {

/// A look at whether the ball is idle costs about a step.
constexpr Tick steps_between_looks = 8;

} // namespace

void Run::step(const Command& command, Events& events) {
    if (command.charging && !charging_) {
        at_press_ = world_;
    }
    charging_ = command.charging && !command.launch;

    const std::size_t seen = events.size();
    hopstone::step(world_, command, events);
    for (const Event& event : std::span(events).subspan(seen)) {
        note(event);
        if (std::holds_alternative<Landed>(event) || std::holds_alternative<Returned>(event)) {
            checkpoint_ = world_;
            reached_goal_ = is_goal(world_);
        }
    }
    if (reached_goal_) {
        world_.stance().phase = Phase::over;
    }
}

void Run::skip_idle_steps(const Command& command, Tick tick) {
    const bool worth_a_look = world_.tick % steps_between_looks == 0 && world_.tick < tick;
    if (worth_a_look && is_undisturbed(world_, command)) {
        world_.tick = tick;
    }
}

void Run::wait_until(Tick tick) {
    Events events;
    while (!over() && world_.tick < tick) {
        events.clear();
        step({}, events);
        skip_idle_steps({}, tick);
    }
}

bool Run::play(const Jump& jump) {
    const int before = world_.score().jumps;
    Events events;
    const auto done = [&] { return world_.score().jumps > before && world_.phase() == Phase::ready; };
    while (!over() && !done()) {
        const Command command = command_for(world_, jump);
        events.clear();
        step(command, events);
        if (world_.score().jumps == before) {
            skip_idle_steps(command, command.charging ? launch_step(world_, jump) : press_step(world_, jump));
        } else {
            coast(world_);
        }
    }
    return world_.score().jumps > before;
}

} // namespace hopstone
