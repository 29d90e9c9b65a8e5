#pragma once

#include "game/sim/generator/course_feed.hpp"
#include "game/sim/rulesets/seeds.hpp"
#include "game/sim/runs/endless_run.hpp"

#include <optional>

namespace hopstone {

/// A run on a seed whose course is proved a slice at a time, between its jumps.
class SlicedRun {
public:
    SlicedRun(const Ruleset& rules, std::uint64_t seed, Goal goal = nullptr)
        : SlicedRun(rules, rules.generator(seed), goal) {}
    SlicedRun(const Ruleset& rules, std::unique_ptr<Generator> course, Goal goal)
        : rules_(rules), goal_(goal), feed_(std::move(course)) {}

    /// The run, if there is course enough for any one jump. If not, it makes a little more and gives null.
    EndlessRun* ready() {
        const double ball = run_ ? run_->world().ball().position.x : 0;
        if (!feed_.work_towards(ball + CourseStream::longest_leap + CourseStream::kept_ahead)) {
            return nullptr;
        }
        return run_ ? &*run_ : &run_.emplace(rules_, feed_.source(), goal_);
    }

private:
    Ruleset rules_;
    Goal goal_;
    CourseFeed feed_;
    std::optional<EndlessRun> run_;
};

} // namespace hopstone
