// The editor, with no window.

#include "game/features/editor/model/editor_document.hpp"
#include "game/features/editor/model/live_solver.hpp"
#include "game/sim/course/course_writer.hpp"
#include "tests/bench/measuring.hpp"
#include "tests/support/desktop/x_desktop.hpp"
#include "tests/support/game/session.hpp"
#include "tests/support/scratch.hpp"

namespace hopstone::bench {
namespace {

using namespace hopstone::testing;

/// A row of platforms, of which every fifth moves and every seventh is ice.
Course course_of(int pieces) {
    Course course{.ball_at = {0, 0.25}};
    for (int i = 0; i < pieces; ++i) {
        const Kind kind = i % 7 == 6 ? Kind::ice : Kind::stone;
        const Piece piece = new_piece(i + 1 == pieces ? Kind::goal : kind, {6.5 * i, i % 3 * 0.5});
        course.pieces.push_back(i % 5 == 3 ? with_motion(piece, 2) : piece);
    }
    return course;
}

/// From moving each piece in turn until the findings are of the moved piece, with a frame each 60th of a second.
void editor_follows(benchmark::State& state) {
    engine::Executor executor(engine::Executor::Threading::threads);
    EditorDocument bench(course_of(30));
    LiveSolver prover(executor);
    const auto update_solver = [&](const auto& draft, std::optional<PieceId> in_hand, double now) {
        executor.deliver_callbacks();
        return prover.update(draft, in_hand, now);
    };
    const auto ms_until = [&](const std::function<bool()>& done) {
        const double began = clock_ms();
        for (update_solver(bench.snapshot(), {}, began); !done(); update_solver(bench.snapshot(), {}, clock_ms())) {
            sleep_ms(1000.0 / 60);
        }
        return clock_ms() - began;
    };
    const double searching = ms_until([&] { return prover.findings().is_solved() || !prover.is_working(); });
    const auto strokes = static_cast<double>(prover.findings().legs.size());
    std::vector<double> times;
    for ([[maybe_unused]] auto iteration : state) {
        for (PieceId id = 1; id < 30; ++id) {
            for (const double by : {0.75, -0.75}) {
                bench.select({id});
                bench.change_selected([by](const Piece& piece) { return moved(piece, {by, 0}); });
                times.push_back(ms_until([&] { return prover.knows(bench.snapshot()); }));
            }
        }
    }
    state.counters = {{"whole_search_ms", searching},
                      {"strokes", strokes},
                      {"p50_ms", percentile(times, 50)},
                      {"longest_ms", percentile(times, 100)}};
}

/// Drags one piece of 1,000, or all of them, with the whole course in view. It times each frame up to its draw list.
void editor_frames(benchmark::State& state) {
    const Scratch data;
    Course course = course_of(1000);
    for (std::size_t i = 0; i < course.pieces.size(); ++i) {
        const std::size_t row = i / 40;
        course.pieces[i] = moved(course.pieces[i], Vec2{-6.5 * 40, 6} * static_cast<double>(row));
    }
    course.pieces.push_back({.at = {130, 75}, .size = {30, 30}});
    course.pieces.erase(course.pieces.begin() + 1);
    Session session(data.path(), {}, engine::Executor::Threading::threads);
    session.game.go(route::Edit{data.write("large.toml", course_text(course))});
    await("the editor", [&] {
        session.frame();
        return session.host.count("edit") > 0;
    });
    if (state.range(0) > 1) {
        session.send({.type = InputEvent::Type::press, .name = "a", .control = true});
    }
    const Vec2 middle{554, 372};
    session.send({InputEvent::Type::press, Device::mouse, "mouse_left", 0, middle});
    std::vector<double> times;
    for ([[maybe_unused]] auto iteration : state) {
        for (int frame = 0; frame < 300; ++frame) {
            session.send({InputEvent::Type::move, Device::mouse, {}, 0, middle + Vec2{frame % 90, frame % 37}});
            const double began = clock_ms();
            session.frame();
            times.push_back(clock_ms() - began);
            sleep_ms(15);
        }
    }
    state.counters = {{"p50_ms", percentile(times, 50)},
                      {"p99_ms", percentile(times, 99)},
                      {"changed", session.game.has_unsaved_work() ? 1 : 0}};
}

BENCHMARK(editor_follows)->Apply(once);
BENCHMARK(editor_frames)->ArgName("dragged")->Arg(1)->Arg(1000)->Apply(once);

} // namespace

} // namespace hopstone::bench
