#pragma once

#include "game/sim/runs/course_stream.hpp"
#include "game/sim/runs/replay.hpp"

#include <memory>

namespace hopstone {

/// Shows a replay of jumps, by giving its inputs to the game's own step. Where the record says that
/// a jump went otherwise, as under rules that this version does not know, the record wins.
class Playback {
public:
    explicit Playback(std::shared_ptr<const Replay> replay);

    void step(Events& events);

    /// Leaps to a step. It costs the same wherever that is.
    void seek(Tick tick);

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] bool finished() const { return world_.tick >= replay_->end_step; }

    /// How long the ball has been charging, if it is.
    [[nodiscard]] std::optional<Millis> charge() const;

private:
    /// Null after the last jump.
    [[nodiscard]] const JumpRecord* current_jump() const;

    /// Sets the world up as it was once this many jumps had ended.
    void begin_after(std::size_t jumps);
    void correct_launch(const JumpRecord& jump, const Launched* launched);
    void correct_ending(const JumpRecord& jump, Events& events);
    void correct_inventory(const Outcome& end);
    void skip_idle_steps(Tick until);

    std::shared_ptr<const Replay> replay_;
    /// The score before each jump, and after the last.
    std::vector<Score> scores_;
    /// The numbers of the jumps that took a charm.
    std::vector<std::size_t> charm_jumps_;
    World world_;
    std::optional<CourseStream> stream_;
    /// The jump that is in the air, or else comes next.
    std::size_t jump_ = 0;
};

/// The step in which a jump was pressed.
inline Tick pressed_in(const JumpRecord& record) {
    return std::max(record.step - engine::step_of(record.jump.hold), Tick{0});
}

} // namespace hopstone
