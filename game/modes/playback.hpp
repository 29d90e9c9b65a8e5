#pragma once

#include "game/modes/replay.hpp"

#include <memory>

namespace hopstone {

/// Shows a replay of jumps. The physics flies the ball, but each launch and each ending comes from
/// the record, so it plays the same whatever has been retuned since.
class Playback {
public:
    explicit Playback(std::shared_ptr<const Replay> replay);

    void step(Events& events);

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] bool finished() const { return world_.tick >= replay_->end_step; }
    /// How long the ball has been charging, if it is.
    [[nodiscard]] std::optional<Millis> charge() const;

private:
    void launch(const JumpRecord& jump, Events& events);
    void land(const Outcome& outcome, Events& events);
    void pay_bonus(const JumpRecord& jump, Events& events);

    std::shared_ptr<const Replay> replay_;
    World world_;
    CourseStream stream_;
    /// The jump that is in the air, or else comes next.
    std::size_t jump_ = 0;
};

/// The step in which a jump was pressed.
inline Tick pressed_in(const JumpRecord& record) {
    return std::max(record.step - engine::step_of(record.jump.hold), Tick{0});
}

} // namespace hopstone
