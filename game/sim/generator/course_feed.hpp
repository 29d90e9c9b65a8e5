#pragma once

#include "engine/work/executor.hpp"
#include "game/sim/generator/generator.hpp"

#include <deque>
#include <memory>

namespace hopstone {

/// An endless course that is made ahead of the ball, so that nothing which takes from it waits.
class CourseFeed {
public:
    /// It begins with the pieces that are `known` already.
    CourseFeed(std::unique_ptr<Generator> generator, const std::vector<Piece>& known = {});

    /// Gives what has been made. It shares that with the feed, and may outlive it.
    [[nodiscard]] StretchSource source() const;

    /// Whether the course is made as far as `x`. If not, the caller's own thread does a little more.
    bool work_towards(double x);

    /// Whether the course is made as far as `x`. The executor keeps it made a good way further.
    /// It takes no callback, because taking a stretch allocates, and so the caller chooses the frame.
    bool prepare(engine::Executor& executor, double x);
    /// Whether so much is made beyond `x` that prepare() can wait for a jump or two.
    [[nodiscard]] bool is_well_ahead(double x) const;

private:
    void add(Stretch stretch);

    /// While there is a `next_`, only the executor touches it.
    std::shared_ptr<Generator> generator_;
    std::optional<engine::Task<Stretch>> next_;
    std::shared_ptr<std::deque<Stretch>> made_ = std::make_shared<std::deque<Stretch>>();
    double frontier_ = 0;
};

} // namespace hopstone
