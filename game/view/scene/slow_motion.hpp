#pragma once

#include "game/match/slow_moment.hpp"

namespace hopstone {

/// Shows a flight on a copy of its world, which hurries through the first part and so has time to linger on the last.
/// The copy and the match reach the moment's end together, so the match's own clock is never touched.
class SlowMotion {
public:
    SlowMotion() { events_.reserve(16); }

    /// `launched` is the match's world just after the launch.
    void begin(const World& launched, const SlowMoment& moment);
    void cancel();

    [[nodiscard]] bool is_running() const { return moment_.has_value(); }
    /// Steps the copy to where it belongs while the match is `blend` of the way through the step before `tick`, and
    /// calls note(world, events) after each step. Returns the time that this took in the world. It stops running at the
    /// end.
    Seconds follow(Tick tick, double blend, const std::function<void(const World&, const Events&)>& note);
    /// Lets the camera draw back, once it has stopped running.
    void relax(Seconds elapsed);

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] double blend() const { return shown_ - static_cast<double>(world_.tick - 1); }
    /// How much the camera magnifies, and about which point.
    [[nodiscard]] double magnification() const;
    [[nodiscard]] Vec2 focus() const { return focus_; }

private:
    std::optional<SlowMoment> moment_;
    World world_;
    Events events_;
    /// In steps: the time of the launch, and the time on show.
    double began_ = 0;
    double shown_ = 0;
    Vec2 focus_{0, 0};
    /// From 0 to 1.
    double closeness_ = 0;
};

/// The part of a slowed flight that is shown once `part` of its time has passed.
double slowed_part(double part);

} // namespace hopstone
