#include "game/match/dated_setup.hpp"

#include "game/sim/rulesets/placing.hpp"

namespace hopstone {

Setup for_today(Setup setup) {
    const Day today = local_day(current_time());
    if (setup.mode->table && setup.seed) {
        const Table placed = place_run(*setup.mode->table, setup.ruleset().number, *setup.seed, today).table;
        if (placed != *setup.mode->table) {
            setup.mode = &mode_ranked_in(placed);
        }
    }
    if (setup.mode->seed_of_day != nullptr) {
        const std::uint64_t seed = setup.mode->seed_of_day(today, newest_rules);
        setup.rival = setup.seed == seed ? setup.rival : std::nullopt;
        setup.rules = newest_rules;
        setup.seed = seed;
    }
    return setup;
}

} // namespace hopstone
