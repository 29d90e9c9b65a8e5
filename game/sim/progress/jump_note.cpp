#include "game/sim/progress/jump_note.hpp"

#include "game/sim/rules/launch.hpp"

#include <cmath>

namespace hopstone {
namespace {

/// The window is crossed in strides, and only its ends are flown by the millisecond.
constexpr Millis window_stride = 8;

std::optional<Window> aimed_window_of(JumpSolver& solver, const Jump& jump) {
    const std::optional<Window> rough = solver.aimed_window(jump, window_stride);
    if (!rough) {
        return std::nullopt;
    }
    solver.aim_at(std::nullopt);
    const auto lands = [&](Millis hold) { return solver.lands({jump.wait, hold}); };
    return Window{widen(rough->first, {0, rough->first}, 1, window_stride, lands).first,
                  widen(rough->last, {rough->last, full_charge}, 1, window_stride, lands).last};
}

/// A window that jumps about has been cut by something else than its platform's travel.
int drift_of(JumpSolver& solver, const Jump& jump, const Window& window) {
    constexpr Millis largest_drift = 60;
    const std::optional<Window> later = aimed_window_of(solver, {jump.wait + JumpNote::drift_span, window.middle()});
    const Millis drift = later ? later->middle() - window.middle() : 0;
    return std::abs(drift) <= largest_drift ? static_cast<int>(drift) : 0;
}

JumpEnding ending_of(MissCause mishap) {
    switch (mishap) {
    case MissCause::fell: break;
    case MissCause::crumbled: return JumpEnding::crumbled;
    case MissCause::went_back: return JumpEnding::went_back;
    case MissCause::spark: return JumpEnding::spark;
    case MissCause::crushed: return JumpEnding::crushed;
    case MissCause::stuck: return JumpEnding::stuck;
    }
    return JumpEnding::fell;
}

/// A run keeps no events, so a miss is flown again for its cause.
JumpEnding ending_of_miss(World world, const Jump& jump) {
    Events events;
    while (world.phase() != Phase::over && find_event<Landed>(events) == nullptr) {
        events.clear();
        step(world, command_for(world, jump), events);
    }
    const auto* missed = find_event<Missed>(events);
    return missed != nullptr ? ending_of(missed->cause) : JumpEnding::fell;
}

JumpEnding ending_of_last_jump(const EndlessRun& run) {
    switch (run.last_jump().outcome.result) {
    case Result::perfect: return JumpEnding::perfect;
    case Result::landed: return JumpEnding::landed;
    case Result::stayed: return JumpEnding::stayed;
    case Result::missed: break;
    }
    return ending_of_miss(run.at_press(), run.last_jump().jump);
}

unsigned features_of_obstacle(const Piece& piece) {
    const unsigned moving = piece.motion ? unsigned{JumpNote::moving_obstacle} : 0U;
    switch (piece.kind) {
    case Kind::ramp: return moving | JumpNote::ramp;
    case Kind::wall: return moving | JumpNote::wall;
    case Kind::spring: return moving | JumpNote::spring;
    case Kind::sparks: return moving | JumpNote::sparks;
    default: return moving;
    }
}

int in_decimetres(double metres) {
    return static_cast<int>(std::lround(metres * 10));
}

} // namespace

JumpNote note_on_last_jump(const EndlessRun& run) {
    const World& start = run.at_press();
    const JumpRecord& made = run.last_jump();
    JumpSolver solver(start);
    // A jump to a gate is aimed at one charm, and nothing says which.
    const auto window = gate_ahead(start) == nullptr ? aimed_window_of(solver, made.jump) : std::nullopt;
    JumpNote note{.window = window, .ending = ending_of_last_jump(run)};

    const int next = start.platform() + 1;
    int target = next;
    if (advances(made.outcome.result)) {
        target = made.outcome.platform;
    } else if (note.window) {
        target = std::max(next, solver.fly({made.jump.wait, note.window->first}).platform);
    }
    for (const Placed& placed : start.registry.pool<Placed>().components()) {
        const Piece& piece = placed.piece();
        if (piece.stretch == target && is_platform(piece.kind)) {
            note.distance = in_decimetres(piece.at.x - made.position.x);
            note.rise = in_decimetres(piece.top() - (made.position.y - ball_radius));
            note.platform = piece.kind;
            note.motion = piece.motion.path.index();
            note.features |= piece.long_shot > 0 && target > next ? unsigned{JumpNote::long_shot} : 0U;
        } else if (piece.stretch >= next && piece.stretch <= target && !is_platform(piece.kind)) {
            note.features |= features_of_obstacle(piece);
        }
    }

    const Piece* takeoff = platform_piece(start, start.platform());
    const bool platform_moves = note.motion != 0 || (takeoff != nullptr && takeoff->motion);
    const bool has_hazard = (note.features & (JumpNote::sparks | JumpNote::moving_obstacle)) != 0;
    if (note.window && platform_moves && !has_hazard) {
        note.drift = drift_of(solver, made.jump, *note.window);
    }
    return note;
}

} // namespace hopstone
