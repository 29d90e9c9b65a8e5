#include "game/shell/commands/commands.hpp"
#include "game/sim/calendar/clock.hpp"
#include "game/sim/progress/medals.hpp"
#include "game/sim/rulesets/seeds.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace hopstone {

int daily_command(std::optional<Day> day) {
    const Day chosen = day.value_or(system_clock().today());
    const std::uint64_t seed = daily_seed(chosen);
    const Medals medals = medals_for(seed);
    nlohmann::ordered_json answer{{"date", iso_date(chosen)},
                                  {"number", daily_number(chosen)},
                                  {"seed", seed},
                                  {"code", seed_text(seed, daily_rules(chosen).number)}};
    for (std::size_t medal = 0; medal < medals.scores.size(); ++medal) {
        answer["medals"][std::string(Medals::names.at(medal))] = medals.scores.at(medal);
    }
    fmt::print("{}\n", answer.dump());
    return exit_yes;
}

} // namespace hopstone
