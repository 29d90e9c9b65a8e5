#include "game/sim/runs/autoplayer.hpp"

#include "game/sim/generator/classic/composer.hpp"
#include "game/sim/rules/hearts.hpp"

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

std::optional<Window> charm_window(const World& world, std::size_t part) {
    const Piece* gate = gate_ahead(world);
    if (gate == nullptr) {
        return std::nullopt;
    }
    JumpSolver solver(world);
    const auto takes_it = [&](Millis hold) {
        const Outcome outcome = solver.fly({0, hold});
        return outcome.platform == gate->stretch && outcome.charm == gate->gate->at(part);
    };
    // The gate is level with the platform before it.
    const double way = gate->at.x + gate->mark_of_part(part) - world.ball().position.x;
    const auto hold = static_cast<Millis>((way - world.tuning.least_reach) / world.tuning.reach_per_second * 1000);
    return takes_it(hold) ? std::optional(widen(hold, {0, full_charge}, 1, full_charge, takes_it)) : std::nullopt;
}

bool timing_matters(const World& world) {
    return std::ranges::any_of(world.registry.pool<Placed>().components(), [&](const Placed& placed) {
        const Piece& piece = placed.piece();
        const bool underfoot = piece.stretch == world.platform() && is_platform(piece.kind);
        return piece.changes() && (underfoot || piece.stretch == world.platform() + 1);
    });
}

std::size_t Autoplayer::wanted_part(const World& world) const {
    return engine::Random(seed_, 3000 + static_cast<std::uint64_t>(world.platform())).below(std::tuple_size_v<Gate>);
}

Autoplayer::Choice Autoplayer::choose(const World& world) {
    std::optional<Window> special = charm_window(world, wanted_part(world));
    if (!special && nerve_ == LongShotPolicy::takes_long_shots) {
        special = long_shot_window(world, 0);
    }
    const JumpSolver::Plan plan =
        special ? JumpSolver::Plan{0, special}
                : JumpSolver(world).plan(wanted_window(world), timing_matters(world) ? longest_wait : 0);
    const auto aim = static_cast<double>(plan.window ? plan.window->middle() : full_charge / 2);
    const double hold = std::max(0.0, aim * (1 + jitter_ * random_.normal()));
    return {{plan.wait, static_cast<Millis>(std::floor(hold + 0.5))}, plan.window};
}

} // namespace hopstone
