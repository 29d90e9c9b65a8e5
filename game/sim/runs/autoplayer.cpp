#include "game/sim/runs/autoplayer.hpp"

#include "game/sim/generator/classic/composer.hpp"

namespace hopstone {
namespace {

/// The window that is worth waiting for.
Millis wanted_window(const World& world) {
    const Piece* next = platform_piece(world, world.platform() + 1);
    const bool is_journey = next != nullptr && next->land;
    const double wanted =
        is_journey ? 750 * next->size.x / world.tuning.reach_per_second : usual_window(world.platform() + 1) * 0.85;
    return std::max(window_floor + 15, static_cast<Millis>(wanted));
}

} // namespace

std::optional<Window> long_shot_window(const World& world, Millis wait) {
    const Piece* target = long_shot_on_offer(world);
    if (target == nullptr) {
        return std::nullopt;
    }
    JumpSolver solver(world);
    solver.aim_at(target->stretch);
    return solver.window(wait);
}

bool timing_matters(const World& world) {
    return std::ranges::any_of(world.registry.pool<Placed>().components(), [&](const Placed& placed) {
        const Piece& piece = placed.piece();
        const bool underfoot = piece.stretch == world.platform() && is_platform(piece.kind);
        return piece.changes() && (underfoot || piece.stretch == world.platform() + 1);
    });
}

Autoplayer::Choice Autoplayer::choose(const World& world) {
    const auto long_shot = nerve_ == LongShotPolicy::takes_long_shots ? long_shot_window(world, 0) : std::nullopt;
    const JumpSolver::Plan plan =
        long_shot ? JumpSolver::Plan{0, long_shot}
                  : JumpSolver(world).plan(wanted_window(world), timing_matters(world) ? longest_wait : 0);
    const auto aim = static_cast<double>(plan.window ? plan.window->middle() : full_charge / 2);
    const double hold = std::max(0.0, aim * (1 + jitter_ * random_.normal()));
    return {{plan.wait, static_cast<Millis>(std::floor(hold + 0.5))}, plan.window};
}

} // namespace hopstone
