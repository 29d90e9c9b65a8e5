#include "tests/support/road_model.hpp"

#include "game/sim/generator/adventure/road.hpp"

#include <cmath>

namespace hopstone::testing {

std::vector<RoadModel::Flight> RoadModel::sample(const World& world, const Jump& aim, double error_percent) {
    constexpr std::size_t count = 64;
    engine::Random random(static_cast<std::uint64_t>(world.tick));
    JumpSolver solver(world);
    std::vector<Flight> flights(count);
    for (Flight& flight : flights) {
        const double hold = static_cast<double>(aim.hold) * (1 + error_percent / 100 * random.normal());
        const Outcome outcome = solver.fly({aim.wait, std::max<Millis>(std::llround(hold), 0)});
        if (outcome.result != Result::missed) {
            const World& after = solver.aftermath();
            const Blueprint& under = *after.registry.get<Placed>(after.ball().support).blueprint;
            flight = {outcome.platform - world.platform(), under.distance_to_mark(outcome.position.x, after.time())};
        }
    }
    return flights;
}

RoadModel::RoadModel(const Road& road, double error_percent, bool is_quick) : tuning_(road.rules().tuning) {
    EndlessRun run = road.run();
    Autoplayer leader(road.seed());
    while (!run.over()) {
        const World& world = run.world();
        const Jump aim = leader.choose(world).jump;
        Stop stop{*platform_piece(world, world.platform()), outlook_of(world),
                  is_quick && aim.wait <= tuning_.quick_wait};
        stop.safe = sample(world, aim, error_percent);
        if (stop.outlook.is_in_set_piece) {
            stop.with_arc = sample(world, aim, 0.75 * error_percent);
        }
        if (const std::optional<Window> window = long_shot_window(world, 0)) {
            stop.long_shot = sample(world, {0, window->middle()}, error_percent);
        }
        if (stop.platform.gate) {
            gates_.push_back(*stop.platform.gate);
        }
        stops_.push_back(std::move(stop));
        run.play(aim);
    }
    stops_.push_back({*platform_piece(run.world(), run.world().platform()), {}});
}

Arrival RoadModel::land(const Stop& from, const Flight& flight, bool is_quick, const Inventory& inventory,
                        Score& score) const {
    const int reached = from.platform.stretch + flight.advanced;
    const Piece& platform = stops_.at(static_cast<std::size_t>(reached)).platform;
    const bool is_perfect = flight.off_mark <= tuning_.perfect_distance * mark_scale(inventory.charms);
    Arrival arrival{.long_shot = flight.advanced > 1 ? platform.long_shot : 0,
                    .quick = is_quick ? tuning_.quick_points : 0,
                    .streak_before = score.streak,
                    .is_in_set_piece = platform.set_piece,
                    .ends_land = reached / platforms_each_road_land > from.platform.stretch / platforms_each_road_land};
    arrival.points = score.land(flight.advanced, is_perfect, tuning_) + arrival.long_shot + arrival.quick;
    arrival.streak = score.streak;
    return arrival;
}

RoadModel::Ending RoadModel::play(const Hand& hand, bool takes_long_shots, engine::Random& random) const {
    Inventory inventory{.hearts = tuning_.hearts};
    Score score;
    Events events;
    int points = 0;
    bool may_be_quick = false;
    std::size_t here = 0;
    while (here + 1 < stops_.size() && inventory.hearts > 0) {
        const Stop& stop = stops_[here];
        const std::vector<Flight>* flights = shows_arc(inventory, stop.outlook) ? &stop.with_arc : &stop.safe;
        flights = takes_long_shots && !stop.long_shot.empty() ? &stop.long_shot : flights;
        const Flight& flight = (*flights)[random.below(flights->size())];
        const bool is_quick = std::exchange(may_be_quick, false) && stop.can_be_quick;
        events.clear();
        if (flight.advanced < 0) {
            pay_for_miss(inventory, stop.outlook, events);
            score.streak = stop.outlook.is_at_gate ? score.streak : 0;
        } else if (flight.advanced > 0) {
            const Arrival arrival = land(stop, flight, is_quick, inventory, score);
            points += reward_landing(inventory, arrival, events);
            here += static_cast<std::size_t>(flight.advanced);
            if (const std::size_t taken = inventory.charms.all().size(); arrival.ends_land && taken < gates_.size()) {
                pass_gate(inventory, hand.all()[taken], events);
            }
            const int prize = traits(stops_[here].platform.kind).prize;
            points += prize > 0 ? reward_wait(inventory, prize, events) : 0;
            may_be_quick = prize == 0;
        }
    }
    return {points, inventory.hearts > 0};
}

} // namespace hopstone::testing
