#include "game/features/courses/course_ghost.hpp"

#include "game/match/ghost.hpp"

#include <utility>

namespace hopstone {

void CourseGhost::follow(const World& player, const Events& events) {
    const std::vector<ProvedFinish::Flight>& flights = finish_->flights;
    if (flights.empty()) {
        return;
    }
    // A miss takes the player's count of jumps back, and the ghost waits for them.
    if (find_event<Launched>(events) != nullptr) {
        wanted_ = std::max(wanted_, static_cast<std::size_t>(player.score().jumps));
    }
    const bool is_flying = flight_ < wanted_;
    if (is_flying && step_ + 1 < flights[flight_].path.size()) {
        ++step_;
    } else if (is_flying && flight_ + 1 < flights.size()) {
        ++flight_;
        step_ = 0;
    }
    const ProvedFinish::Flight& flight = flights[flight_];
    const auto drift_since = [&](Tick then, int piece) {
        return platform_drift(player, piece, engine::seconds_of(then), player.time());
    };
    const Vec2 drift = engine::mix(drift_since(flight.launched, flight.from),
                                   drift_since(flight.launched + std::ssize(flight.path), flight.to),
                                   static_cast<double>(step_) / static_cast<double>(flight.path.size()));
    const Vec2 position = flight.path[step_] + drift;
    previous_position_ = std::exchange(position_, position).value_or(position);
}

std::optional<GhostState> CourseGhost::render_state() const {
    if (!position_) {
        return std::nullopt;
    }
    const bool is_flying = step_ > 0 && step_ + 1 < finish_->flights[flight_].path.size();
    return GhostState{.position = *position_,
                      .previous_position = previous_position_,
                      .velocity = is_flying ? (*position_ - previous_position_) / engine::step_seconds : Vec2{0, 0},
                      .gone = false,
                      .ball = finish_->finish.ball,
                      .name = is_own_ ? std::nullopt : std::optional<std::string_view>(finish_->finish.name),
                      .fell_from = std::nullopt};
}

} // namespace hopstone
