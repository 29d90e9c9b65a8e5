#pragma once

#include "game/match/live_match.hpp"
#include "game/sim/generator/course_feed.hpp"
#include "game/sim/runs/endless_run.hpp"

#include <atomic>
#include <stdexcept>

namespace hopstone {

/// How far ahead of the ball the course must be made, for the next step to be taken.
inline constexpr double course_needed_ahead = CourseStream::kept_ahead + 1;

/// An endless run that is ready for its next jump.
struct LoadedRun {
    CourseFeed feed;
    EndlessRun run;
    Replay replay;
};

/// A stored run does not go as it was recorded, or is under rules that this version does not know.
class CannotContinue : public std::runtime_error {
public:
    CannotContinue() : std::runtime_error("the run cannot be continued") {}
};

/// Makes a mode's own course out of the seed's.
using CourseFilter = std::unique_ptr<Generator> (*)(std::unique_ptr<Generator> whole, const Setup& setup);

/// Gets an endless run ready a slice at a time: it proves the first stretches, and plays a stored
/// run's jumps again.
class RunLoader {
public:
    RunLoader(Setup setup, std::uint64_t seed, CourseFilter filter = nullptr);
    explicit RunLoader(RunDraft stored);

    /// Throws CannotContinue, or engine::BadInput if the stored replay is damaged.
    std::optional<std::shared_ptr<LoadedRun>> work();

    /// From 0 to 1. Any thread may ask.
    [[nodiscard]] double progress() const { return progress_; }

private:
    void read_next_part();
    void begin_run();

    Setup setup_;
    CourseFilter filter_ = nullptr;
    std::optional<RunDraft> stored_;
    Replay replay_;
    std::size_t parts_read_ = 0;
    std::size_t jumps_made_ = 0;
    std::optional<CourseFeed> feed_;
    std::optional<EndlessRun> run_;
    std::atomic<double> progress_ = 0;
};

/// The setup under which a stored run continues. Throws CannotContinue.
Setup setup_to_continue(const RunEntry& stored);

} // namespace hopstone
