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

Proof::Proof(const Piece& from, const Stretch& stretch, const Demand& demand, const Tuning& tuning)
    : world_(tuning), start_(add_piece(world_, from)), demand_(demand), timed_(from.changes()) {
    world_.tuning.spark_radius += hazard_margin;
    world_.registry.remove<Fragile>(start_);
    for (Piece piece : stretch) {
        timed_ = timed_ || piece.changes();
        if (std::holds_alternative<Spin>(piece.motion.path)) {
            piece.size += 2 * hazard_margin;
        }
        add_piece(world_, piece);
    }

    // The edges are tried first, since they fail most often.
    const double edge = from.size.x / 2 - 1e-6;
    const int gaps = static_cast<int>(from.size.x / place_stride) + 1;
    for (int place = gaps - 1; place >= 0; --place) {
        places_.push_back(engine::mix(-edge, edge, static_cast<double>(place) / gaps));
    }
    places_.push_back(edge);
}

bool Proof::fair_from(double along) {
    place_ball(world_, start_, along);
    JumpSolver solver(world_);
    const auto open_at = [&](Millis wait) {
        return has_run(comfortable_holds, hold_stride, demand_.window, [&](Millis hold) {
            return solver.lands({wait, hold});
        });
    };
    // An opening anywhere in one cycle comes round within a cycle of any arrival.
    const Window moments{0, demand_.cycle + demand_.opening};
    return timed_ ? has_run(moments, moment_stride, demand_.opening, open_at) : open_at(0);
}

std::optional<bool> Proof::work() {
    if (!fair_from(places_.back())) {
        return false;
    }
    places_.pop_back();
    return places_.empty() ? std::optional(true) : std::nullopt;
}

bool prove(const Piece& from, const Stretch& stretch, const Demand& demand, const Tuning& tuning) {
    Proof proof(from, stretch, demand, tuning);
    while (true) {
        if (const auto fair = proof.work()) {
            return *fair;
        }
    }
}

} // namespace hopstone
