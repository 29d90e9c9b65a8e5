#pragma once

#include "engine/work/executor.hpp"
#include "game/match/run_loader.hpp"
#include "game/screens/kit/host.hpp"

#include <future>
#include <memory>
#include <optional>

namespace hopstone {

/// Gets the next endless run ready while this one is played, so that "again" never waits.
class NextRun {
public:
    struct Loading {
        std::uint64_t seed = 0;
        std::shared_ptr<RunLoader> loader;
        std::shared_future<std::shared_ptr<LoadedRun>> run;
    };

    NextRun(Host& host, engine::Executor& executor) : host_(host), executor_(executor) {}

    /// Starts on it now, in place of any other.
    void expect(const Setup& setup);
    /// The one that was expected, or else one that is started now.
    Loading take(const Setup& setup);
    /// For a game that has no course to get ready.
    std::uint64_t take_seed(const Setup& setup);

private:
    [[nodiscard]] std::uint64_t seed_for(const Setup& setup);

    Host& host_;
    engine::Executor& executor_;
    /// It is kept until a game has begun on it.
    std::optional<std::uint64_t> random_;
    Setup expected_;
    std::optional<Loading> loading_;
};

} // namespace hopstone
