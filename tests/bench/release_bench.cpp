// This build and a released one, in turns. HOPSTONE_RELEASE names that release's program.

#include "tests/bench/measuring.hpp"
#include "tests/bench/real_program.hpp"
#include "tests/support/runs.hpp"

#include <cstdlib>
#include <map>
#include <sys/resource.h>

namespace hopstone::bench {
namespace {

using namespace hopstone::testing;

using Figures = std::map<std::string, double>;

/// Reports the median of each figure that measure(round) gives, for each of the two programs.
template <typename Measure> void in_turns(benchmark::State& state, int rounds, Measure measure) {
    const char* release = std::getenv("HOPSTONE_RELEASE");
    if (release == nullptr) {
        state.SkipWithError("set HOPSTONE_RELEASE to the program to compare with");
        return;
    }
    std::map<std::string, std::vector<double>> samples;
    for ([[maybe_unused]] auto iteration : state) {
        for (int round = 0; round < rounds; ++round) {
            for (const auto& [name, program] : {std::pair{"release_", release}, {"now_", HOPSTONE_PROGRAM}}) {
                setenv("HOPSTONE_UNDER_TEST", program, 1);
                for (const auto& [figure, value] : measure(round)) {
                    samples[name + figure].push_back(value);
                }
            }
        }
    }
    unsetenv("HOPSTONE_UNDER_TEST");
    for (const auto& [name, values] : samples) {
        state.counters[name] = percentile(values, 50);
    }
}

double children_processor_ms() {
    rusage used{};
    getrusage(RUSAGE_CHILDREN, &used);
    return static_cast<double>(used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000 +
           static_cast<double>(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1000;
}

double command_ms(const Strings& arguments) {
    const double before = children_processor_ms();
    if (run_hopstone(arguments).status != 0) {
        throw std::runtime_error(arguments.front() + " failed");
    }
    return children_processor_ms() - before;
}

/// The whole command, on 150 jumps of each of ten seeds. `version_ms` is what merely starting the program costs.
void release_verify(benchmark::State& state) {
    constexpr int seeds = 10;
    const Scratch data;
    for (int seed = 0; seed < seeds; ++seed) {
        const Replay replay = recorded_run(journey_seed(static_cast<std::uint64_t>(seed) + 1), 150, true);
        save_replay(replay, data / std::to_string(seed));
    }
    in_turns(state, 15, [&](int /*round*/) {
        double total_ms = 0;
        for (int seed = 0; seed < seeds; ++seed) {
            total_ms += command_ms({"verify", data / std::to_string(seed)});
        }
        return Figures{{"ms", total_ms / seeds}, {"version_ms", command_ms({"--version"})}};
    });
}

/// Each has a data folder of its own, since the release could not open this build's.
void release_start_up(benchmark::State& state) {
    const Scratch cache;
    const XDesktop desktop;
    std::map<std::string, Scratch> folders;
    in_turns(state, 21, [&](int /*round*/) {
        const std::string program = program_under_test();
        const double began = clock_ms();
        const Process process({program, "--data-dir", folders[program].path(), "--log", "/dev/stdout"},
                              {desktop.variable(), "XDG_CACHE_HOME=" + cache.path()});
        await("the first frame", [&] { return process.out().find("ready") != std::string::npos; });
        const double ms = clock_ms() - began;
        sleep_ms(500);
        return Figures{{"ms", ms}, {"mb", peak_megabytes(process)}};
    });
}

/// The turns are short and many, since a shared machine's speed drifts by more than the builds differ.
void release_land_frames(benchmark::State& state) {
    const Replay replay = recorded_run(journey_seed(7), platforms_each_round);
    const auto land = static_cast<LandId>(state.range(0));
    XDesktop desktop;
    state.SetLabel(std::string(name_of(land)));
    in_turns(state, 15, [&](int /*round*/) {
        return Figures{{"ms", watch_in_land(desktop, replay, land, 2)["frame_ms"]["p50"].get<double>()}};
    });
}

BENCHMARK(release_verify)->Apply(once);
BENCHMARK(release_start_up)->Apply(once);
BENCHMARK(release_land_frames)->ArgName("land")->DenseRange(0, 5)->Apply(once);

} // namespace
} // namespace hopstone::bench
