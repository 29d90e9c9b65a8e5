// The real program, in a window on an X server of its own.

#include "engine/core/random.hpp"
#include "tests/bench/measuring.hpp"
#include "tests/bench/real_program.hpp"
#include "tests/support/adventures.hpp"
#include "tests/support/desktop/live_game.hpp"
#include "tests/support/runs.hpp"

#include <unistd.h>

namespace hopstone::bench {
namespace {

using namespace hopstone::testing;

/// Of all its threads.
double processor_ms(const Process& process) {
    clockid_t clock = 0;
    timespec used{};
    clock_getcpuclockid(process.id(), &clock);
    clock_gettime(clock, &used);
    return static_cast<double>(used.tv_sec) * 1000 + static_cast<double>(used.tv_nsec) / 1e6;
}

/// A busy X server takes an injected event late, so a hold has two lengths.
struct InjectedHold {
    double as_sent;
    double as_taken;
};

InjectedHold inject_hold(XDesktop& desktop, const std::string& button, double ms) {
    const double press_sent = clock_ms();
    desktop.press(button);
    const double press_taken = clock_ms();
    sleep_ms(press_sent + ms - press_taken);
    const double release_sent = clock_ms();
    desktop.release(button);
    return {release_sent - press_sent, clock_ms() - press_taken};
}

/// Runs of five jumps, each aimed with some error, and each checked against `sim`.
void hold_timing(benchmark::State& state) {
    const Scratch data;
    XDesktop desktop;
    engine::Random random(1);
    std::vector<double> from_sent;
    std::vector<double> from_taken;
    double other_scores = 0;
    for ([[maybe_unused]] auto iteration : state) {
        for (std::uint64_t seed = 1; seed <= 16; ++seed) {
            LiveGame game(desktop, data.path(),
                          {"--seed", std::to_string(seed), "--max-fps", std::to_string(state.range(0))});
            for (int jump = 0; jump < 5; ++jump) {
                game.next("ready");
                const double aim = simulate(seed, jumps_in(game), 1)["jumps"].back()["hold_ms"];
                const auto held =
                    inject_hold(desktop, jump % 2 == 0 ? "mouse_left" : "space", aim + random.between(-50, 50));
                const double logged = game.next("launch")["hold_ms"];
                from_sent.push_back(std::abs(logged - held.as_sent));
                from_taken.push_back(std::abs(logged - held.as_taken));
            }
            const Json score = game.next("land")["score"];
            other_scores += score == simulate(seed, jumps_in(game))["score"] ? 0 : 1;
        }
    }
    state.counters = {{"p90_from_sent_ms", percentile(from_sent, 90)},
                      {"p90_from_taken_ms", percentile(from_taken, 90)},
                      {"runs_unlike_sim", other_scores}};
}

/// From when the X server takes a release to when the log says that its launch is on the disk.
void launch_to_disk(benchmark::State& state) {
    const Scratch data;
    XDesktop desktop;
    std::vector<double> times;
    for ([[maybe_unused]] auto iteration : state) {
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            const Json jumps = simulate(seed, {}, 5)["jumps"];
            LiveGame game(desktop, data.path(), {"--seed", std::to_string(seed)});
            for (const Json& jump : jumps) {
                game.next("ready");
                desktop.hold("mouse_left", jump["hold_ms"]);
                const double released = clock_ms();
                game.next("stored");
                times.push_back(clock_ms() - released);
            }
        }
    }
    state.counters = {
        {"p50_ms", percentile(times, 50)}, {"p99_ms", percentile(times, 99)}, {"longest_ms", percentile(times, 100)}};
}

/// Five jumps at 1280×720.
void play_frames(benchmark::State& state) {
    const Scratch data;
    XDesktop desktop;
    const Json jumps = simulate(7, {}, 5)["jumps"];
    LiveGame game(desktop, data.path(), {"--seed", "7", "--size", "1280x720"});
    for ([[maybe_unused]] auto iteration : state) {
        for (const Json& jump : jumps) {
            game.next("ready");
            sleep_ms(1000);
            desktop.hold("mouse_left", jump["hold_ms"]);
        }
        game.next("land");
    }
    const double megabytes = peak_megabytes(game.process());
    const Json summary = game.quit();
    state.counters = {{"frame_p50_ms", summary["frame_ms"]["p50"].get<double>()},
                      {"frame_p99_ms", summary["frame_ms"]["p99"].get<double>()},
                      {"game_p99_ms", summary["game_ms"]["p99"].get<double>()},
                      {"draw_calls", summary["max_draw_calls"].get<double>()},
                      {"peak_mb", megabytes}};
}

void land_frames(benchmark::State& state) {
    XDesktop desktop;
    // The Adventure's first grade has the widest platforms, which are the most to draw.
    const Replay replay =
        state.range(1) != 0 ? recorded_adventure({1, 7}, 0) : recorded_run(journey_seed(7), platforms_each_round);
    const auto land = static_cast<LandId>(state.range(0));
    Json summary;
    for ([[maybe_unused]] auto iteration : state) {
        summary = watch_in_land(desktop, replay, land, 8);
    }
    state.SetLabel(std::string(name_of(land)));
    state.counters = {{"frame_p50_ms", summary["frame_ms"]["p50"].get<double>()},
                      {"game_p50_ms", summary["game_ms"]["p50"].get<double>()}};
}

/// From exec to the first frame. The first round fills the driver's shader cache, and is given apart.
void start_up(benchmark::State& state) {
    const Scratch data;
    const XDesktop desktop;
    const Strings environment{desktop.variable(), "XDG_CACHE_HOME=" + data.path()};
    const std::string empty_window = std::string(HOPSTONE_PROGRAM) + "_empty_window";
    std::array<std::vector<double>, 2> times;
    std::array<std::vector<double>, 2> megabytes;
    for ([[maybe_unused]] auto iteration : state) {
        for (const std::size_t which : {0U, 1U}) {
            const double began = clock_ms();
            const Process process(which == 0
                                      ? Strings{empty_window}
                                      : Strings{HOPSTONE_PROGRAM, "--data-dir", data.path(), "--log", "/dev/stdout"},
                                  environment);
            await("the first frame", [&] { return process.out().find("ready") != std::string::npos; });
            times.at(which).push_back(clock_ms() - began);
            sleep_ms(500);
            megabytes.at(which).push_back(peak_megabytes(process));
        }
    }
    state.counters = {{"empty_ms", percentile(times[0], 50)},
                      {"game_ms", percentile(times[1], 50)},
                      {"game_first_ever_ms", times[1].front()},
                      {"empty_mb", percentile(megabytes[0], 50)},
                      {"game_mb", percentile(megabytes[1], 50)}};
}

void idle(benchmark::State& state) {
    const Scratch data;
    XDesktop desktop;
    LiveGame game(desktop, data.path(), {"--size", "1280x720"});
    const auto percent_of_a_core = [&] {
        sleep_ms(2000);
        const double before = processor_ms(game.process());
        sleep_ms(5000);
        return (processor_ms(game.process()) - before) / 50;
    };
    for ([[maybe_unused]] auto iteration : state) {
        game.next("ready");
        desktop.minimise_game();
        state.counters["minimised_percent"] = percent_of_a_core();
        desktop.focus_game();
        desktop.hold("space", 600);
        desktop.tap("Escape");
        game.next("pause");
        state.counters["paused_percent"] = percent_of_a_core();
    }
}

BENCHMARK(hold_timing)->ArgName("fps")->Arg(30)->Arg(60)->Arg(144)->Apply(once);
BENCHMARK(launch_to_disk)->Apply(once);
BENCHMARK(play_frames)->Apply(once);
BENCHMARK(land_frames)->ArgNames({"land", "adventure"})->ArgsProduct({{0, 1, 2, 3, 4, 5}, {0, 1}})->Apply(once);
BENCHMARK(start_up)->Iterations(11)->Unit(benchmark::kSecond);
BENCHMARK(idle)->Apply(once);

} // namespace
} // namespace hopstone::bench
