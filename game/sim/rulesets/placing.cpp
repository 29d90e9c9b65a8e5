#include "game/sim/rulesets/placing.hpp"

namespace hopstone {

Placing place_run(const Table& played_as, int rules, std::uint64_t seed, Day begun_on) {
    const bool is_on_that_days_course = played_as == tables::endless && daily_on(seed, rules) == begun_on;
    if (played_as == tables::daily || is_on_that_days_course) {
        return {tables::daily, rules, day_in_seed(seed)};
    }
    return {played_as, rules};
}

} // namespace hopstone
