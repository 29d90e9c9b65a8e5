#include "game/features/rooms/round_match.hpp"

#include "game/sim/rules/launch.hpp"

namespace hopstone {
namespace {

constexpr Tick steps_before_flights = engine::step_of(450);
constexpr Tick steps_between_wake_marks = 8;

} // namespace

void RoundMatch::take(const Input& input, ChargeStyle style) {
    if (!takes_jump()) {
        return;
    }
    const bool is_notched = charger_.take(input, style, stage_, moment(input.time));
    if (is_notched) {
        raise(Cue::notched);
    }
}

void RoundMatch::let_go() {
    if (charge() && !charger_.release_due(stage_)) {
        charger_.cancel();
    }
}

std::optional<Millis> RoundMatch::charge() const {
    return takes_jump() ? charger_.charge(stage_, moment()) : std::nullopt;
}

void RoundMatch::fly_all(std::span<const FlownJump> jumps, std::span<const Guest> guests, int heard) {
    flown_at_ = tick();
    unsettled_at_ = tick() + steps_before_flights;
    const Tick cycle = std::max<Tick>(cycle_of_round(start_), 1);
    for (const FlownJump& flown : jumps) {
        const auto guest = std::ranges::find(guests, flown.guest, &Guest::id);
        if (flown.jump && guest != guests.end()) {
            // A moving platform must be where it was for this guest.
            const Tick wait = ((launch_step(start_, *flown.jump) - unsettled_at_) % cycle + cycle) % cycle;
            flights_.push_back({*guest, *flown.jump, unsettled_at_ + wait});
        }
    }
    const bool has_ball = std::ranges::any_of(flights_, [&](const RoundFlight& one) { return one.guest.id == heard; });
    heard_ = has_ball || flights_.empty() ? heard : flights_.front().guest.id;
}

std::optional<Seconds> RoundMatch::since_settled() const {
    const bool has_settled = is_flown() && tick() > unsettled_at_ + 1;
    return has_settled ? std::optional(engine::seconds_of(tick() - unsettled_at_)) : std::nullopt;
}

void RoundMatch::step_flight(RoundFlight& flight, Events& events) {
    if (!flight.result) {
        unsettled_at_ = std::max(unsettled_at_, tick());
    }
    if (tick() < flight.begins) {
        return;
    }
    if (!flight.world) {
        flight.world = launched_world(start_, flight.jump, events);
        flight.wake.reserve(RoundFlight::wake_length + 1);
    } else if (flight.world->phase() != Phase::over) {
        hopstone::step(*flight.world, {}, events);
    }
    if (const auto* landed = find_event<Landed>(events)) {
        flight.result = landed->result;
    } else if (find_event<Missed>(events) != nullptr) {
        flight.result = Result::missed;
    }
    if (tick() % steps_between_wake_marks != 0) {
        return;
    }
    if (!flight.result) {
        flight.wake.insert(flight.wake.begin(), flight.world->ball().position);
    }
    if (flight.wake.size() > (flight.result ? 0 : RoundFlight::wake_length)) {
        flight.wake.pop_back();
    }
}

void RoundMatch::step(Events& events) {
    if (takes_jump()) {
        charger_.give_up_if_due(stage_);
        jump_ = charger_.command(stage_).launch;
    }
    for (RoundFlight& flight : flights_) {
        unheard_.clear();
        step_flight(flight, flight.guest.id == heard_ ? events : unheard_);
    }
    unheard_.clear();
    hopstone::step(stage_, {}, unheard_);
}

} // namespace hopstone
