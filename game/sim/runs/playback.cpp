#include "game/sim/runs/playback.hpp"

#include "engine/physics/arc.hpp"
#include "game/sim/rules/hearts.hpp"
#include "game/sim/rules/launch.hpp"
#include "game/sim/rules/systems.hpp"

#include <algorithm>

namespace hopstone {
namespace {

/// A leap plays this many jumps again, so that what has crumbled or paid within sight has done so.
constexpr std::size_t jumps_played_again = 8;
constexpr int platforms_kept_behind = 6;
/// After this long, a ball at rest has been paid or let fall, and one that missed is out of sight.
constexpr Tick settling_steps = 7 * engine::steps_per_second;

Tuning tuning_of(const Replay& replay) {
    const Ruleset* known = ruleset_numbered(replay.rules);
    Tuning tuning = known != nullptr ? known->tuning : usual_rules().tuning;
    tuning.gravity = replay.jumping().gravity;
    tuning.crumble_steps = replay.jumping().crumble_steps;
    return tuning;
}

/// The replay's course, from a platform on.
StretchSource course_from(const std::shared_ptr<const Replay>& replay, int platform) {
    const std::vector<Piece>& pieces = replay->jumping().pieces;
    const int first = std::min(platform, pieces.back().stretch);
    const auto start = std::ranges::lower_bound(pieces, first, {}, &Piece::stretch);
    return [replay, rest = std::span(start, pieces.end())]() mutable { return take_stretch(rest); };
}

} // namespace

Playback::Playback(std::shared_ptr<const Replay> replay)
    : replay_(std::move(replay)), scores_(scores_of(replay_->jumping())) {
    const std::vector<JumpRecord>& jumps = replay_->jumping().jumps;
    for (std::size_t number = 0; number < jumps.size() && charm_jumps_.size() < gates_on_the_road; ++number) {
        if (jumps[number].outcome.charm) {
            charm_jumps_.push_back(number);
        }
    }
    begin_after(0);
}

const JumpRecord* Playback::current_jump() const {
    const std::vector<JumpRecord>& jumps = replay_->jumping().jumps;
    return jump_ < jumps.size() ? &jumps[jump_] : nullptr;
}

void Playback::begin_after(std::size_t jumps) {
    world_ = World(tuning_of(*replay_));
    if (jumps == 0) {
        jump_ = 0;
        stream_.emplace(world_, course_from(replay_, 0));
        return;
    }
    jump_ = jumps - 1;
    const JumpRecord& last = *current_jump();
    stream_.emplace(world_, course_from(replay_, last.outcome.platform - platforms_kept_behind));
    const Entity platform = find_platform(world_, last.outcome.platform);
    if (last.outcome.result == Result::missed && platform) {
        world_.tick = last.step;
        rest_ball(world_, platform, last.position);
        world_.score() = scores_.at(jump_);
        note_foothold(world_);
        world_.stance() = {.phase = Phase::over, .since = last.outcome.step, .jumped = true};
    }
    world_.tick = last.outcome.step;
    Events unseen;
    correct_ending(last, unseen);
}

void Playback::step(Events& events) {
    const JumpRecord* jump = current_jump();
    Command command;
    if (jump != nullptr) {
        command.charging = command_for(world_, jump->jump).charging;
        command.launch = jump->step == world_.tick ? std::optional(jump->jump) : std::nullopt;
    }
    hopstone::step(world_, command, events);
    if (command.launch) {
        correct_launch(*jump, find_event<Launched>(events));
    }
    if (jump != nullptr && jump->outcome.step == world_.tick) {
        correct_ending(*jump, events);
    }
}

void Playback::correct_launch(const JumpRecord& jump, const Launched* launched) {
    const bool as_recorded =
        launched != nullptr && launched->position == jump.position && launched->velocity == jump.velocity;
    if (!as_recorded) {
        const engine::Arc flight{jump.position, jump.velocity, world_.space.gravity};
        world_.ball() = {.position = flight.position_at(engine::step_seconds),
                         .velocity = flight.velocity_at(engine::step_seconds),
                         .radius = ball_radius};
        world_.stance() = {.phase = Phase::flying, .since = world_.tick, .jumped = true};
    }
}

void Playback::correct_ending(const JumpRecord& jump, Events& events) {
    const Outcome& end = jump.outcome;
    const bool landed_there = world_.phase() == Phase::ready && world_.ball().position == end.position;
    world_.ball().position = end.position;
    world_.score() = scores_.at(++jump_);
    correct_inventory(end);
    if (end.result == Result::missed) {
        world_.stance().phase = Phase::over;
        return;
    }
    stream_->follow(world_);
    const Entity platform = find_platform(world_, end.platform);
    if (!landed_there && platform) {
        rest_ball(world_, platform, end.position);
        events.emplace_back(Landed{platform, end.result, end.points, world_.score().streak, end.position});
        lower_backboards(world_, end.platform, events);
    }
}

void Playback::correct_inventory(const Outcome& end) {
    auto* inventory = world_.registry.find<Inventory>(world_.player);
    if (inventory == nullptr) {
        return;
    }
    inventory->hearts = end.hearts;
    inventory->charms = {};
    for (const std::size_t number : charm_jumps_) {
        if (number < jump_) {
            inventory->charms.add(replay_->jumping().jumps[number].outcome.charm.value());
        }
    }
    auto& rescue = world_.registry.get<Rescue>(world_.player);
    const bool returns = end.result == Result::missed && end.hearts > 0 && rescue.platform;
    rescue.due = returns ? std::optional(end.step + steps_to_return) : std::nullopt;
}

void Playback::skip_idle_steps(Tick until) {
    if (world_.tick - world_.stance().since < settling_steps || until <= world_.tick) {
        return;
    }
    const auto* under = world_.registry.find<Placed>(world_.ball().support);
    if (under != nullptr) {
        const Blueprint& platform = *under->blueprint;
        world_.ball().position +=
            platform.pose_at(engine::seconds_of(until)).position - platform.pose_at(world_.time()).position;
    }
    world_.tick = until;
}

void Playback::seek(Tick tick) {
    const std::vector<JumpRecord>& jumps = replay_->jumping().jumps;
    const auto next =
        std::ranges::upper_bound(jumps, tick, {}, [](const JumpRecord& jump) { return jump.outcome.step; });
    const auto ended = static_cast<std::size_t>(next - jumps.begin());
    if (tick < world_.tick || ended > jump_ + jumps_played_again) {
        begin_after(ended - std::min(ended, jumps_played_again));
    }
    Events unseen;
    while (world_.tick < tick) {
        Tick next_event = tick;
        if (const JumpRecord* jump = current_jump()) {
            next_event = std::min(tick, world_.tick <= jump->step ? jump->step : jump->outcome.step);
        }
        skip_idle_steps(next_event - 1);
        unseen.clear();
        step(unseen);
    }
}

std::optional<Millis> Playback::charge() const {
    const JumpRecord* jump = current_jump();
    if (jump == nullptr || world_.phase() != Phase::ready) {
        return std::nullopt;
    }
    const Tick held = world_.tick - pressed_in(*jump);
    return held >= 0 ? std::optional(engine::start_of(held)) : std::nullopt;
}

} // namespace hopstone
