#include "game/modes/run.hpp"

#include "game/rules/launch.hpp"

namespace hopstone {

void Run::step(const Command& command, Events& events) {
    if (command.charging && !charging_) {
        at_press_ = world_;
    }
    charging_ = command.charging && !command.launch;

    const std::size_t seen = events.size();
    hopstone::step(world_, command, events);
    for (const Event& event : std::span(events).subspan(seen)) {
        note(event);
        if (std::holds_alternative<Landed>(event)) {
            checkpoint_ = world_;
        }
    }
}

bool Run::play(const Jump& jump) {
    const int before = world_.score.jumps;
    Events events;
    while (!over() && (world_.score.jumps == before || world_.phase == Phase::flying)) {
        step(command_for(world_, jump), events);
    }
    return world_.score.jumps > before;
}

} // namespace hopstone
