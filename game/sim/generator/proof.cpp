#include "game/sim/generator/proof.hpp"

#include "game/sim/generator/range_search.hpp"

namespace hopstone {
namespace {

constexpr double place_stride = 0.3;
constexpr Millis hold_stride = 10;
constexpr Millis moment_stride = 50;
constexpr double hazard_margin = 0.06;

/// A ball whose centre is below this can never again rest on the piece, or be thrown up by it.
double point_of_no_return(const Piece& piece) {
    return (is_pillar(piece) ? piece.top() : range_of(piece).min.y) - ball_radius;
}

} // namespace

Proof::Proof(const Piece& from, const Stretch& stretch, const ProofDemand& demand, const Tuning& tuning)
    : world_(tuning), start_(add_piece(world_, from)), target_(stretch.front().stretch), demand_(demand),
      timed_(from.changes()) {
    world_.tuning.spark_radius += hazard_margin;
    world_.registry.remove<Fragile>(start_);
    double lowest = point_of_no_return(from);
    for (Piece piece : stretch) {
        timed_ = timed_ || piece.changes();
        if (std::holds_alternative<Spin>(piece.motion.path)) {
            piece.size += 2 * hazard_margin;
        }
        lowest = std::min(lowest, point_of_no_return(piece));
        add_piece(world_, piece);
    }
    world_.floor = std::max(world_.floor, lowest);

    // The edges are tried first, since they fail most often.
    const double edge = from.size.x / 2 - 1e-6;
    const int gaps = static_cast<int>(from.size.x / place_stride) + 1;
    for (int place = gaps - 1; place >= 0; --place) {
        places_.push_back(engine::mix(-edge, edge, static_cast<double>(place) / gaps));
    }
    places_.push_back(edge);
}

bool Proof::fair_from(double along) {
    if (!solver_) {
        place_ball(world_, start_, along);
        solver_.emplace(world_).aim_at(target_);
    }
    JumpSolver& solver = *solver_;
    solver.move_ball(along);
    const auto open_at = [&](Millis wait) {
        const auto found = find_range({demand_.holds, hold_stride, demand_.window}, likely_hold_, [&](Millis hold) {
            return solver.lands({wait, hold});
        });
        likely_hold_ = found.value_or(likely_hold_);
        return found.has_value();
    };
    if (!timed_) {
        return open_at(0);
    }
    // An opening anywhere in one cycle comes round within a cycle of any arrival.
    const auto found =
        find_range({{0, demand_.cycle + demand_.opening}, moment_stride, demand_.opening}, likely_wait_, open_at);
    likely_wait_ = found.value_or(likely_wait_);
    return found.has_value();
}

std::optional<bool> Proof::work() {
    if (!fair_from(places_.back())) {
        return false;
    }
    places_.pop_back();
    return places_.empty() ? std::optional(true) : std::nullopt;
}

} // namespace hopstone
