#include "game/sim/rulesets/ruleset.hpp"

#include "engine/work/executor.hpp"
#include "game/sim/generator/classic/classic_generator.hpp"
#include "game/sim/generator/journey/journey_generator.hpp"
#include "game/sim/generator/journey/journey_outline.hpp"

#include <algorithm>

namespace hopstone {

bool Ruleset::ranks(const Table& table) const {
    return std::ranges::find(tables, table) != tables.end();
}

StretchSource Ruleset::course(std::uint64_t seed) const {
    return [shared = std::shared_ptr(generator(seed))] { return engine::run_to_end(*shared); };
}

std::unique_ptr<Generator> make_classic_generator(std::uint64_t seed, const Tuning& tuning) {
    return std::make_unique<ClassicGenerator>(seed, tuning);
}

std::unique_ptr<Generator> make_journey_generator(std::uint64_t seed, const Tuning& tuning) {
    return std::make_unique<JourneyGenerator>(seed, tuning);
}

std::unique_ptr<CourseOutline> make_journey_outline(std::uint64_t seed, const Tuning& /*tuning*/) {
    return std::make_unique<JourneyOutline>(seed);
}

const Ruleset& usual_rules_for(const Table& table) {
    for (const Ruleset& rules : all_rulesets()) {
        if (rules.ranks(table) && !usual_rules().ranks(table)) {
            return rules;
        }
    }
    return usual_rules();
}

const Ruleset* ruleset_numbered(int number) {
    const auto found = std::ranges::find(all_rulesets(), number, &Ruleset::number);
    return found != all_rulesets().end() ? &*found : nullptr;
}

} // namespace hopstone
