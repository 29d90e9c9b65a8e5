#include "tests/support/habits.hpp"

#include "tests/support/runs.hpp"
#include <algorithm>

namespace hopstone::testing {

void HabitTally::add(const HabitTally& more) {
    jumps += more.jumps;
    landed_by_repeating += more.landed_by_repeating;
    std::transform(landed_by.begin(), landed_by.end(), more.landed_by.begin(), landed_by.begin(), std::plus());
}

Millis HabitTally::best_hold() const {
    return (std::max_element(landed_by.begin(), landed_by.end()) - landed_by.begin()) * stride;
}

double HabitTally::best_hold_share() const {
    return 1.0 * *std::max_element(landed_by.begin(), landed_by.end()) / jumps;
}

Habits habits_on(std::uint64_t seed) {
    Habits habits;
    EndlessRun run = run_on(seed);
    Autoplayer player(seed);
    for (std::size_t band = 0; band < jump_bands.size(); ++band) {
        while (run.world().score().jumps < jump_bands.at(band).last && !run.over()) {
            const Jump jump = player.choose(run.world()).jump;
            if (run.world().score().jumps + 1 >= jump_bands.at(band).first) {
                JumpSolver solver(run.world());
                solver.aim_at(std::nullopt);
                HabitTally& tally = habits.at(band);
                ++tally.jumps;
                tally.landed_by_repeating += solver.lands({jump.wait, run.last_jump().jump.hold}) ? 1 : 0;
                for (std::size_t i = 0; i < tally.landed_by.size(); ++i) {
                    tally.landed_by.at(i) +=
                        solver.lands({jump.wait, static_cast<Millis>(i) * HabitTally::stride}) ? 1 : 0;
                }
            }
            run.play(jump);
        }
    }
    return habits;
}

} // namespace hopstone::testing
