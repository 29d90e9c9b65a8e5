#include "game/view/scene/ball_animator.hpp"

#include "engine/action/ease.hpp"

#include <cmath>

namespace hopstone {
namespace {

/// A ball this near the end of its platform teeters.
constexpr double edge_reach = 0.11;
constexpr Seconds teetering_seconds = 0.9;
/// From the ball's middle to a spark's.
constexpr double close_call = 0.6;

/// 1 at the right end of its platform, −1 at the left, and otherwise 0.
double edge_side(const World& world) {
    const auto* under = world.registry.find<Placed>(world.ball().support);
    if (under == nullptr) {
        return 0;
    }
    const double along = world.ball().position.x - under->blueprint->top_at(0, world.time()).x;
    return std::abs(along) > under->piece().size.x / 2 - edge_reach ? std::copysign(1.0, along) : 0;
}

bool is_about_to_fall(const World& world) {
    const Ball& ball = world.ball();
    const auto* crumbling = world.registry.find<Crumbling>(ball.support);
    const bool giving_way = crumbling != nullptr && crumbling->gives_way - world.tick < engine::steps_per_second;
    const bool falling_away = !ball.support && ball.position.y < world.floor + 3 && ball.velocity.y < 0;
    return giving_way || falling_away;
}

} // namespace

void BallAnimator::react(Expression expression, Seconds duration) {
    reaction_ = expression;
    reacts_until_ = clock_ + duration;
}

void BallAnimator::launch(Seconds flight, bool skipping) {
    launched_at_ = clock_;
    somersault_ = skipping ? 0.8 * flight : 0;
    brushed_spark_ = false;
    reacts_until_ = clock_;
}

void BallAnimator::land(const World& world, const Landed& landed, bool skipped) {
    landed_at_ = clock_;
    if (edge_side(world) != 0) {
        react(Expression::relieved, teetering_seconds + 1.1);
    } else if (skipped) {
        react(Expression::thrilled, 1.3);
    } else if (brushed_spark_) {
        react(Expression::relieved, 1.1);
    } else if (landed.result == Result::perfect) {
        cheer();
    }
}

void BallAnimator::watch(const World& world) {
    for (const Placed& placed : world.registry.pool<Placed>().components()) {
        const Blueprint& blueprint = *placed.blueprint;
        if (!blueprint.range.grown(close_call).contains(world.ball().position)) {
            continue;
        }
        for (std::size_t spark = 0; spark < blueprint.spark_paths.size(); ++spark) {
            const double gap = engine::length(blueprint.spark_at(spark, world.time()) - world.ball().position);
            brushed_spark_ = brushed_spark_ || gap < close_call;
        }
    }
}

Expression BallAnimator::expression(const World& world, bool charging) const {
    const bool teetering = !charging && edge_side(world) != 0 && clock_ - landed_at_ < teetering_seconds;
    if (teetering || is_about_to_fall(world)) {
        return Expression::panicked;
    }
    if (charging) {
        return Expression::straining;
    }
    if (clock_ < reacts_until_) {
        return reaction_;
    }
    return world.score().streak >= burning_streak ? Expression::proud : Expression::calm;
}

engine::Turns BallAnimator::tilt(const World& world, std::optional<double> pressure) const {
    if (pressure) {
        // It leans back, and at last trembles with the effort.
        return world.facing() * 0.045 * *pressure + 0.008 * ramp_between(0.75, 1, *pressure) * wave(clock_ * 11);
    }
    if (world.ball().support) {
        const Seconds age = clock_ - landed_at_;
        return -edge_side(world) * (0.03 + 0.09 * std::exp(-2.2 * age) * wave(2.4 * age));
    }
    const Seconds flown = clock_ - launched_at_;
    if (flown < somersault_) {
        return -world.facing() * engine::ease::in_out(flown / somersault_);
    }
    return is_about_to_fall(world) ? -world.facing() * 0.2 * (world.floor + 3 - world.ball().position.y) : 0;
}

void BallAnimator::apply_to(BallLook& look, const World& world, std::optional<double> pressure) const {
    look.expression = expression(world, pressure.has_value());
    look.tilt = tilt(world, pressure);
}

} // namespace hopstone
