#include "game/view/scene/slow_motion.hpp"

#include "engine/action/ease.hpp"

namespace hopstone {
namespace {

constexpr double slowest = 0.3;
/// The speed falls from its fastest to its slowest between these parts of the time.
constexpr double slowing_from = 0.36;
constexpr double slowing_until = 0.6;
constexpr double closest_magnification = 1.5;
constexpr Seconds relaxing_seconds = 0.2;

} // namespace

double slowed_part(double part) {
    // The time that has been spent at the fast speed, counting the slowing at half.
    const auto hurried = [](double time) {
        const double slowing = std::clamp(time, slowing_from, slowing_until) - slowing_from;
        return std::min(time, slowing_from) + slowing - slowing * slowing / (2 * (slowing_until - slowing_from));
    };
    return slowest * part + (1 - slowest) * hurried(part) / hurried(1);
}

void SlowMotion::begin(const World& launched, const SlowMoment& moment) {
    moment_ = moment;
    world_ = launched;
    began_ = shown_ = static_cast<double>(launched.tick - 1);
    focus_ = moment.focus;
}

void SlowMotion::cancel() {
    moment_.reset();
    closeness_ = 0;
}

Seconds SlowMotion::follow(Tick tick, double blend, const std::function<void(const World&, const Events&)>& note) {
    const SlowMoment moment = moment_.value();
    const double length = static_cast<double>(moment.until - 1) - began_;
    const double part = engine::clamp01((static_cast<double>(tick - 1) + blend - began_) / length);
    const double before = shown_;
    shown_ = std::max(shown_, began_ + length * slowed_part(part));
    const bool has_ended = tick >= moment.until;
    const Tick wanted = has_ended ? moment.until : std::min(static_cast<Tick>(shown_) + 1, moment.until);
    while (world_.tick < wanted) {
        events_.clear();
        step(world_, {}, events_);
        note(world_, events_);
    }
    closeness_ = moment.closes_in ? engine::clamp01((part - slowing_from) / (0.85 - slowing_from)) : 0;
    if (has_ended) {
        moment_.reset();
    }
    return (shown_ - before) * engine::step_seconds;
}

void SlowMotion::relax(Seconds elapsed) {
    closeness_ = std::max(closeness_ - elapsed / relaxing_seconds, 0.0);
}

double SlowMotion::magnification() const {
    return engine::mix(1.0, closest_magnification, engine::ease::in_out(closeness_));
}

} // namespace hopstone
