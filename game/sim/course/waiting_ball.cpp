#include "game/sim/course/waiting_ball.hpp"

#include "game/sim/rules/sure_landing.hpp"

#include <utility>

namespace hopstone {
namespace {

constexpr std::size_t steps_to_settle = 4;

} // namespace

WaitingBall::WaitingBall(const World& world, Watchdog watchdog) : watchdog_(std::move(watchdog)), world_(world) {
    restart(world);
}

void WaitingBall::restart(const World& world) {
    world_ = world;
    first_tick_ = world.tick;
    motion_ = Motion::stepped;
    stepped_.assign(1, world.ball());
    stepped_.front().clearance = {};
    ridden_.clear();
    before(first_tick_ + 1);
}

std::optional<Ball> WaitingBall::before(Tick tick) {
    const auto index = static_cast<std::size_t>(tick - first_tick_);
    while (motion_ != Motion::still && index >= stepped_.size() + ridden_.size()) {
        if (world_.phase() != Phase::ready) {
            return std::nullopt;
        }
        if (watchdog_) {
            watchdog_();
        }
        if (motion_ == Motion::riding) {
            ride_once();
        } else {
            step_once();
        }
    }
    Ball ball = stepped_[std::min(index, stepped_.size() - 1)];
    if (motion_ == Motion::riding && index >= stepped_.size()) {
        ball.position = ridden_[index - stepped_.size()];
    }
    return ball;
}

void WaitingBall::step_once() {
    events_.clear();
    step(world_, {.charging = true}, events_);
    if (world_.phase() != Phase::ready) {
        return;
    }
    stepped_.push_back(world_.ball());
    if (stepped_.size() != steps_to_settle) {
        return;
    }
    if (is_undisturbed(world_, {.charging = true})) {
        motion_ = Motion::still;
    } else if (is_sure_to_ride(world_)) {
        motion_ = Motion::riding;
        if (std::exchange(ridden_platform_, world_.ball().support) != world_.ball().support) {
            platform_steps_.clear();
        }
    }
}

void WaitingBall::ride_once() {
    const Box& platform = world_.registry.get<Box>(ridden_platform_);
    if (platform_steps_.size() == ridden_.size()) {
        platform_steps_.emplace_back(platform, world_.tick + static_cast<Tick>(ridden_.size()));
    }
    const Vec2 position = ridden_.empty() ? world_.ball().position : ridden_.back();
    ridden_.push_back(platform_steps_[ridden_.size()].carry(position, ball_radius));
}

} // namespace hopstone
