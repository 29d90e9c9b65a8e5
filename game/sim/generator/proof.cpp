#include "game/sim/generator/proof.hpp"

#include "game/sim/generator/range_search.hpp"

namespace hopstone {
namespace {

constexpr double place_stride = 0.3;
constexpr Millis hold_stride = 10;
constexpr Millis moment_stride = 50;
constexpr double hazard_margin = 0.06;
/// A slice begins no further moment after so many, since it shares a frame with the game in a page.
constexpr int flights_in_a_slice = 60;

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

bool Proof::is_open_at(Millis wait) {
    const auto found = find_range({demand_.holds, hold_stride, demand_.window}, likely_hold_, [&](Millis hold) {
        ++flights_;
        return solver_->lands({wait, hold});
    });
    likely_hold_ = found.value_or(likely_hold_);
    return found.has_value();
}

// Each slice makes the search from its start, with the answers that earlier slices found.
std::optional<bool> Proof::has_opening() {
    flights_ = 0;
    std::size_t asked = 0;
    bool is_cut_short = false;
    // An opening anywhere in one cycle comes round within a cycle of any arrival.
    const WantedRange wanted{{0, demand_.cycle + demand_.opening}, moment_stride, demand_.opening};
    const auto found = find_range(wanted, likely_wait_, [&](Millis wait) {
        if (asked == answers_.size()) {
            is_cut_short = flights_ >= flights_in_a_slice;
            if (is_cut_short) {
                return false;
            }
            answers_.push_back(is_open_at(wait));
        }
        return static_cast<bool>(answers_[asked++]);
    });
    if (is_cut_short) {
        return std::nullopt;
    }
    answers_.clear();
    likely_wait_ = found.value_or(likely_wait_);
    return found.has_value();
}

std::optional<bool> Proof::work() {
    if (!solver_) {
        place_ball(world_, start_, places_.back());
        solver_.emplace(world_).aim_at(target_);
        return std::nullopt;
    }
    if (answers_.empty()) {
        solver_->move_ball(places_.back());
    }
    const std::optional<bool> is_fair = timed_ ? has_opening() : is_open_at(0);
    if (is_fair != true) {
        return is_fair;
    }
    places_.pop_back();
    return places_.empty() ? std::optional(true) : std::nullopt;
}

} // namespace hopstone
