#include "game/generator/proof.hpp"

#include "game/course/solver.hpp"

namespace hopstone {
namespace {

constexpr double place_stride = 0.3;
constexpr Millis hold_stride = 10;
constexpr Millis moment_stride = 50;
constexpr double hazard_margin = 0.06;
/// Longer holds would leave no room to overshoot, and shorter ones are hard to time.
constexpr Window comfortable_holds{150, 1250};

} // namespace

bool prove(const Piece& from, const Stretch& stretch, const Demand& demand, Tuning tuning) {
    tuning.spark_radius += hazard_margin;
    World world(tuning);
    const Entity start = add_piece(world, from);
    world.registry.remove<Fragile>(start);
    bool timed = from.changes();
    for (Piece piece : stretch) {
        timed = timed || piece.changes();
        if (std::holds_alternative<Spin>(piece.motion.path)) {
            piece.size += 2 * hazard_margin;
        }
        add_piece(world, piece);
    }

    const auto fair_from = [&](double along) {
        place_ball(world, start, along);
        JumpSolver solver(world);
        const auto open_at = [&](Millis wait) {
            return has_run(comfortable_holds, hold_stride, demand.window, [&](Millis hold) {
                return solver.lands({wait, hold});
            });
        };
        // An opening anywhere in one cycle comes round within a cycle of any arrival.
        return timed ? has_run({0, demand.cycle + demand.opening}, moment_stride, demand.opening, open_at) : open_at(0);
    };

    // The edges first, since they fail most often.
    const double edge = from.size.x / 2 - 1e-6;
    const int gaps = static_cast<int>(from.size.x / place_stride) + 1;
    bool fair = fair_from(edge);
    for (int place = 0; fair && place < gaps; ++place) {
        fair = fair_from(engine::mix(-edge, edge, static_cast<double>(place) / gaps));
    }
    return fair;
}

} // namespace hopstone
