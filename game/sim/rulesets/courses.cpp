#include "game/sim/rulesets/courses.hpp"

#include "game/sim/generator/classic/classic_generator.hpp"
#include "game/sim/generator/journey/journey_generator.hpp"

namespace hopstone {

std::unique_ptr<Generator> generator_for(const Ruleset& rules, std::uint64_t seed) {
    if (rules.number == classic_rules.number) {
        return std::make_unique<ClassicGenerator>(seed, rules.tuning);
    }
    return std::make_unique<JourneyGenerator>(seed, rules.tuning);
}

StretchSource generated_course(const Ruleset& rules, std::uint64_t seed) {
    return [generator = std::shared_ptr(generator_for(rules, seed))] { return generator->next(); };
}

} // namespace hopstone
