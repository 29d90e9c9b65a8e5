// The game with no window.

#include "engine/work/executor.hpp"
#include "game/match/run_loader.hpp"
#include "game/sim/generator/classic/classic_generator.hpp"
#include "game/sim/runs/replay_file.hpp"
#include "game/store/sql/schema.hpp"
#include "game/view/sound/music.hpp"
#include "tests/bench/measuring.hpp"
#include "tests/support/desktop/x_desktop.hpp"
#include "tests/support/game/session.hpp"
#include "tests/support/heap.hpp"
#include "tests/support/runs.hpp"

#include <SQLiteCpp/Database.h>

namespace hopstone::bench {
namespace {

using namespace hopstone::testing;

/// 100 landings at 60 fps. A quiet frame is one in which nothing is pressed, launched or landed.
/// An ordinary one is also clear of what follows from those: the next tenth of a second, and a crumbling platform.
void frame_work(benchmark::State& state) {
    const Scratch folder;
    Session session(folder.path(), {}, engine::Executor::Threading::threads);
    std::vector<double> times;
    times.reserve(100000);
    bool crumbling = false;
    double began = 0;
    double allocating = 0;
    std::uint64_t allocated = 0;
    double ordinary = 0;
    double ordinary_allocating = 0;
    int frames_since_event = 0;
    int events = 0;
    session.frame_time = [&] {
        began = clock_ms();
        allocated = allocations();
        return 1000.0 / 60;
    };
    const std::uint64_t seed = seed_under(*ruleset_numbered(static_cast<int>(state.range(0))), 7);
    session.game.go(route::Play{{.seed = seed}});
    session.settle();
    Pilot pilot(session, seed);
    session.watcher = [&] {
        times.push_back(clock_ms() - began);
        const bool allocates = allocations() > allocated;
        const int so_far = session.delivered + session.host.count("launch") + session.host.count("land");
        frames_since_event = std::exchange(events, so_far) == so_far ? frames_since_event + 1 : 0;
        allocating += frames_since_event > 0 && allocates ? 1 : 0;
        if (frames_since_event > 6 && !crumbling) {
            ++ordinary;
            ordinary_allocating += allocates ? 1 : 0;
        }
    };
    for ([[maybe_unused]] auto iteration : state) {
        for (int landing = 0; landing < 100 && !pilot.run.over(); ++landing) {
            crumbling = pilot.run.world().registry.pool<Crumbling>().size() > 0;
            pilot.land(1);
            // A small part of the time that a real jump gives the other threads.
            sleep_ms(100);
        }
    }
    state.counters = {{"frames", static_cast<double>(times.size())},
                      {"p50_ms", percentile(times, 50)},
                      {"p99_ms", percentile(times, 99)},
                      {"longest_ms", percentile(times, 100)},
                      {"quiet_frames_that_allocate", allocating},
                      {"ordinary_frames", ordinary},
                      {"ordinary_frames_that_allocate", ordinary_allocating}};
}

/// A frame of the title and of each menu that it leads to, while the pointer moves, so that every one is drawn.
void menu_frames(benchmark::State& state) {
    const Scratch folder;
    Session session(folder.path());
    const auto measure = [&](const std::string& name) {
        std::vector<double> times;
        for (int frame = 0; frame < 2000; ++frame) {
            session.send({.type = InputEvent::Type::move,
                          .device = Device::mouse,
                          .time = session.time(),
                          .value = {640, 100 + frame % 500}});
            const double began = clock_ms();
            session.frame();
            times.push_back(clock_ms() - began);
        }
        state.counters[name + "_ms"] = percentile(times, 50);
    };
    for ([[maybe_unused]] auto iteration : state) {
        session.game.go(route::Title{});
        session.settle();
        measure("title");
        for (const char* id : {"daily", "courses", "goals", "scores", "settings"}) {
            session.use(id);
            measure(id);
            session.tap("escape");
            session.settle();
        }
    }
}

/// What the audio device's thread does, with every layer of each tune playing.
void audio_callback(benchmark::State& state) {
    const Tunes tunes = engine::run_to_end(TuneReader(ASSETS_DIR "/tunes"));
    engine::Mixer mixer;
    Music music(mixer, tunes);
    std::array<float, 1024> samples{};
    std::vector<double> times;
    std::uint64_t allocated = 0;
    for ([[maybe_unused]] auto iteration : state) {
        while (mixer.clock() < 120) {
            music.play({static_cast<LandId>(static_cast<int>(mixer.clock() / 20)), 9});
            const std::uint64_t before = allocations();
            const double began = clock_ms();
            mixer.render(samples);
            const double took = clock_ms() - began;
            allocated += allocations() - before;
            times.push_back(took);
        }
    }
    state.counters = {{"p50_ms", percentile(times, 50)},
                      {"p99_ms", percentile(times, 99)},
                      {"allocations", static_cast<double>(allocated)}};
}

/// With no threads, a frame may be late by one slice, and a jump must leave time for a whole stretch.
void proof_slices(benchmark::State& state) {
    std::vector<double> slices;
    std::vector<double> stretches;
    for ([[maybe_unused]] auto iteration : state) {
        for (std::uint64_t number = 1; number <= 20; ++number) {
            const auto generator = journey_rules.generator(journey_seed(number));
            for (int stretch = 0; stretch < 150; ++stretch) {
                const double began = clock_ms();
                for (bool made = false; !made;) {
                    const double slice_began = clock_ms();
                    made = generator->work().has_value();
                    slices.push_back(clock_ms() - slice_began);
                }
                stretches.push_back(clock_ms() - began);
            }
        }
    }
    state.counters = {{"slice_p99_ms", percentile(slices, 99)},
                      {"longest_slice_ms", percentile(slices, 100)},
                      {"stretch_p50_ms", percentile(stretches, 50)},
                      {"longest_stretch_ms", percentile(stretches, 100)}};
}

void long_run(benchmark::State& state) {
    EndlessRun run = run_on(journey_seed(1));
    const auto heap_after = [&](int landings) {
        while (run.world().score().landings < landings && !run.over()) {
            run.play(any_landing(run.world()));
        }

        return static_cast<double>(heap_in_use());
    };
    for ([[maybe_unused]] auto iteration : state) {
        const double early = heap_after(1000);
        const double late = heap_after(100000);
        state.counters = {{"landings", run.world().score().landings}, {"heap_growth_bytes", late - early}};
    }
}

/// From nothing to the title, and on to each period of the scores screen. All the runs are today's.
void title_and_scores(benchmark::State& state) {
    const Scratch folder;
    Store(folder.path(), test_clock()).endless_runs();
    connect(folder / "scores.db")
        ->exec(fmt::format(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {}) "
            "INSERT INTO runs (identity, mode, rules, seed, score, played_at, day) "
            "SELECT i, 'endless', 2, i, i * 7919 % 500, i, {} FROM n;"
            "UPDATE runs SET finished = 1; DELETE FROM uncounted; UPDATE runs SET checksum = {}, head_checksum = {}",
            state.range(0), test_day, run_checksum, head_checksum));
    std::vector<double> to_title;
    std::vector<double> to_scores;
    for ([[maybe_unused]] auto iteration : state) {
        const double began = clock_ms();
        Session session(folder.path(), {}, engine::Executor::Threading::threads);
        session.game.go(route::Title{});
        session.settle();
        to_title.push_back(clock_ms() - began);
        // The course is still being made ahead.
        sleep_ms(200);
        const double clicked = clock_ms();
        for (const char* label : {"Scores", "This week", "Today"}) {
            session.click(label);
        }
        to_scores.push_back(clock_ms() - clicked);
    }
    state.counters = {{"title_ms", percentile(to_title, 50)}, {"scores_ms", percentile(to_scores, 50)}};
}

/// From a new seed to a run that is ready, with nothing made in advance.
void first_jump(benchmark::State& state) {
    const Ruleset& rules = *ruleset_numbered(static_cast<int>(state.range(0)));
    std::vector<double> times;
    times.reserve(100);
    for ([[maybe_unused]] auto iteration : state) {
        for (std::uint64_t number = 0; number < 100; ++number) {
            const double began = clock_ms();
            engine::run_to_end(RunLoader({.rules = rules}, seed_under(rules, number)));
            times.push_back(clock_ms() - began);
        }
    }
    state.counters = {{"p50_ms", percentile(times, 50)}, {"longest_ms", percentile(times, 100)}};
}

BENCHMARK(frame_work)->ArgName("rules")->Arg(1)->Arg(2)->Arg(3)->Apply(once);
BENCHMARK(first_jump)->ArgName("rules")->DenseRange(2, 7)->Apply(once);
BENCHMARK(menu_frames)->Apply(once);
BENCHMARK(audio_callback)->Apply(once);
BENCHMARK(proof_slices)->Apply(once);
BENCHMARK(title_and_scores)->Arg(10)->Arg(100000)->Iterations(11)->Unit(benchmark::kSecond);

BENCHMARK(long_run)->Apply(once);

} // namespace
} // namespace hopstone::bench
