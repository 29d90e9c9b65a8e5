#pragma once

#include "engine/work/executor.hpp"
#include "game/match/run_loader.hpp"

namespace hopstone {

/// Gets the next endless run ready while this one is played, so that "again" never waits.
class NextRun {
public:
    struct Loading {
        std::uint64_t seed;
        engine::Task<std::shared_ptr<LoadedRun>> run;
    };

    NextRun(engine::Executor& executor, std::function<std::uint64_t()> random_bits)
        : executor_(executor), random_bits_(std::move(random_bits)) {}

    /// Starts to load the run now, in place of any other.
    void expect(const Setup& setup, CourseFilter filter = nullptr);
    /// The run that was expected, or else one that is started now.
    Loading take(const Setup& setup, CourseFilter filter = nullptr);
    /// For a game that has no course to load.
    std::uint64_t take_seed(const Setup& setup);

private:
    [[nodiscard]] std::uint64_t seed_for(const Setup& setup);

    engine::Executor& executor_;
    std::function<std::uint64_t()> random_bits_;
    /// The next seed's random bits, kept until a match begins so that expect() and take() agree.
    std::optional<std::uint64_t> random_;
    Setup expected_;
    std::optional<Loading> loading_;
};

} // namespace hopstone
