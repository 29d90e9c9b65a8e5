#include "game/match/ghost.hpp"

#include <algorithm>
#include <utility>

namespace hopstone {

Vec2 platform_drift(const World& world, int platform, Seconds from, Seconds to) {
    const auto* placed = world.registry.find<Placed>(find_platform(world, platform));
    if (placed == nullptr) {
        return {0, 0};
    }
    return placed->blueprint->pose_at(to).position - placed->blueprint->pose_at(from).position;
}

Ghost::Ghost(Rival rival)
    : rival_(std::move(rival)), scores_(scores_of(rival_.replay->jumping())), playback_(rival_.replay),
      position_(playback_.world().ball().position), previous_position_(position_) {}

void Ghost::leave(int player_platform) {
    // Hops in place and misses that were come back from are left out, as is all but the end of a long way behind.
    const auto is_left_out = [&](const JumpRecord& jump) {
        const bool is_returned = jump.outcome.result == Result::missed && jump.outcome.hearts > 0;
        return is_returned || jump.outcome.result == Result::stayed || jump.outcome.platform + 2 < player_platform;
    };
    while (next_jump_ < jumps().size() && is_left_out(jumps()[next_jump_])) {
        ++next_jump_;
    }
    if (next_jump_ < jumps().size()) {
        jump_ = &jumps()[next_jump_++];
        playback_.seek(jump_->step);
        left_platform_ = playback_.world().platform();
    }
}

void Ghost::follow(const World& player, bool leaving) {
    const World& own = playback_.world();
    if (jump_ == nullptr && own.platform() < player.platform() + (leaving ? 1 : 0)) {
        leave(player.platform());
    }
    const auto drift_of = [&](int platform) { return platform_drift(own, platform, own.time(), player.time()); };
    Vec2 drift = drift_of(own.platform());
    if (jump_ != nullptr) {
        events_.clear();
        playback_.step(events_);
        const double part =
            static_cast<double>(own.tick - jump_->step) / static_cast<double>(jump_->outcome.step - jump_->step);
        drift = engine::mix(drift_of(left_platform_), drift_of(jump_->outcome.platform), part);
        jump_ = own.tick < jump_->outcome.step ? jump_ : nullptr;
    }
    previous_position_ = std::exchange(position_, own.ball().position + drift);
}

int Ghost::score_at(int platform) const {
    const auto beyond = std::partition_point(jumps().begin(), jumps().end(),
                                             [=](const JumpRecord& jump) { return jump.outcome.platform < platform; });
    if (beyond == jumps().end()) {
        return rival_.replay->score;
    }
    // Before the jump that passed over it, or after the one that reached it.
    const bool reached = beyond->outcome.platform == platform && platform > 0;
    return scores_[static_cast<std::size_t>(beyond - jumps().begin()) + (reached ? 1 : 0)].points;
}

GhostState Ghost::render_state() const {
    const World& own = playback_.world();
    const bool fell = rival_.replay->over && !jumps().empty() && !reaches_summit(*rival_.replay);
    return {.position = position_,
            .previous_position = previous_position_,
            .velocity = jump_ != nullptr ? own.ball().velocity : Vec2{0, 0},
            .gone = own.phase() == Phase::over,
            .ball = rival_.ball,
            .name = rival_.is_own ? std::nullopt : std::optional<std::string_view>(rival_.replay->name),
            .fell_from = fell ? std::optional(jumps().back().outcome.platform) : std::nullopt};
}

} // namespace hopstone
