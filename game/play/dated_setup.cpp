#include "game/play/dated_setup.hpp"

namespace hopstone {

Setup for_today(Setup setup) {
    const Day today = local_day(current_time());
    if (setup.mode == &mode_named("endless") && is_on_todays_daily(setup)) {
        setup.mode = &mode_named("daily");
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
