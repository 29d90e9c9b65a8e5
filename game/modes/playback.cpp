#include "game/modes/playback.hpp"

#include "game/rules/systems.hpp"

namespace hopstone {

Playback::Playback(std::shared_ptr<const Replay> replay)
    : replay_(std::move(replay)), world_(Tuning{.gravity = replay_->gravity, .crumble_steps = replay_->crumble_steps}),
      stream_(world_, listed_course(replay_->pieces)) {}

void Playback::step(Events& events) {
    const JumpRecord* jump = jump_ < replay_->jumps.size() ? &replay_->jumps[jump_] : nullptr;
    if (jump != nullptr) {
        pay_bonus(*jump, events);
    }
    if (jump != nullptr && jump->step == world_.tick) {
        launch(*jump, events);
    }
    move_ball(world_, events);
    if (jump != nullptr && jump->outcome.step == world_.tick + 1 && jump->outcome.result != Result::missed) {
        land(jump->outcome, events);
    } else if (replay_->over && replay_->end_step == world_.tick + 1) {
        miss(world_, world_.ball().position.y < world_.floor ? Mishap::fell : Mishap::spark, events);
    } else if (world_.phase == Phase::ready && !world_.ball().resting) {
        world_.enter(Phase::flying);
    }
    crumble_platforms(world_, events);
    ++world_.tick;
}

void Playback::pay_bonus(const JumpRecord& jump, Events& events) {
    const Tick due = std::min(world_.phase_since + engine::step_of(world_.tuning.prize_wait), jump.step);
    if (jump.bonus > 0 && world_.phase == Phase::ready && world_.tick == due) {
        const Entity platform = world_.ball().support;
        const auto* placed = world_.registry.find<Placed>(platform);
        world_.score.points += jump.bonus;
        world_.registry.remove<Prize>(platform);
        events.emplace_back(PrizePaid{platform, placed != nullptr ? placed->piece().kind : Kind::lantern, jump.bonus});
    }
}

void Playback::launch(const JumpRecord& jump, Events& events) {
    world_.ball().position = jump.position;
    world_.ball().launch(jump.velocity);
    ++world_.score.jumps;
    world_.enter(Phase::flying);
    events.emplace_back(Launched{jump.jump, jump.position, jump.velocity});
}

void Playback::land(const Outcome& outcome, Events& events) {
    const Entity platform = find_platform(world_, outcome.platform);
    world_.ball() = {.position = outcome.position, .radius = ball_radius, .support = platform, .resting = true};
    world_.platform = outcome.platform;
    if (advances(outcome.result)) {
        const int before = world_.score.points;
        world_.score.land(1, outcome.result == Result::perfect, world_.tuning);
        world_.score.points = before + outcome.points;
    }
    world_.enter(Phase::ready);
    events.emplace_back(Landed{platform, outcome.result, outcome.points, world_.score.streak, outcome.position});
    lower_backboards(world_, events);
    stream_.follow(world_);
    ++jump_;
}

std::optional<Millis> Playback::charge() const {
    if (jump_ >= replay_->jumps.size() || world_.phase != Phase::ready) {
        return std::nullopt;
    }
    const Tick held = world_.tick - pressed_in(replay_->jumps[jump_]);
    return held >= 0 ? std::optional(engine::start_of(held)) : std::nullopt;
}

} // namespace hopstone
