#include "game/modes/autoplayer.hpp"

#include "game/generator/classic/difficulty.hpp"

namespace hopstone {

bool timing_matters(const World& world) {
    const auto pieces = world.registry.pool<Placed>().components();
    return std::any_of(pieces.begin(), pieces.end(), [&](const Placed& placed) {
        const Piece& piece = placed.piece();
        const bool underfoot = piece.stretch == world.platform() && is_platform(piece.kind);
        return piece.changes() && (underfoot || piece.stretch == world.platform() + 1);
    });
}

Autoplayer::Choice Autoplayer::choose(const World& world) {
    const Millis wanted = std::max(window_floor + 15, static_cast<Millis>(usual_window(world.platform() + 1) * 0.85));
    const JumpSolver::Plan plan = JumpSolver(world).plan(wanted, timing_matters(world) ? longest_wait : 0);
    const auto aim = static_cast<double>(plan.window ? plan.window->middle() : full_charge / 2);
    const double hold = std::max(0.0, aim * (1 + jitter_ * random_.normal()));
    return {{plan.wait, static_cast<Millis>(std::floor(hold + 0.5))}, plan.window};
}

} // namespace hopstone
