#include "game/match/hold_timer.hpp"

#include "game/sim/rules/launch.hpp"

namespace hopstone {

void HoldTimer::cancel() {
    edges_.clear();
    held_.reset();
    released_.reset();
}

Command HoldTimer::command(const World& world) {
    while (!edges_.empty() && engine::step_of(edges_.front().moment) <= world.tick) {
        const Edge edge = edges_.front();
        edges_.erase(edges_.begin());
        if (held_ && !edge.down) {
            finish_hold(world, *held_, edge);
        }
        const Press press{edge.moment, std::max(edge.moment, engine::start_of(world.tick))};
        held_ = edge.down ? std::optional(press) : std::nullopt;
    }
    if (world.phase() != Phase::ready) {
        released_.reset();
        return {};
    }
    if (!released_) {
        return {.charging = held_.has_value()};
    }
    const Command command = command_for(world, *released_);
    if (command.launch) {
        released_.reset();
    }
    return command;
}

void HoldTimer::finish_hold(const World& world, const Press& press, const Edge& release) {
    const Millis ready = ready_moment(world);
    const bool too_early = world.phase() != Phase::ready || release.moment < ready;
    if (too_early || released_) {
        return;
    }
    // An edge that arrives late moves the whole jump later. The hold stays as it was timed, and the
    // jump stays one that a script can repeat.
    const Millis hold = release.hold.value_or(std::max(release.moment - std::max(press.moment, ready), Millis{0}));
    const Millis start = std::max({press.taken, ready, engine::start_of(world.tick) - hold});
    released_ = Jump{start - ready, hold};
}

bool HoldTimer::release_due(const World& world) const {
    return std::any_of(edges_.begin(), edges_.end(),
                       [&](const Edge& edge) { return !edge.down && engine::step_of(edge.moment) <= world.tick; });
}

std::optional<Millis> HoldTimer::charge(const World& world, Millis moment) const {
    if (!held_ || world.phase() != Phase::ready) {
        return std::nullopt;
    }
    return std::max(moment - std::max(held_->moment, ready_moment(world)), Millis{0});
}

} // namespace hopstone
