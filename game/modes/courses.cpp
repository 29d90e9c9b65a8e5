#include "game/modes/courses.hpp"

#include "game/generator/classic/classic_generator.hpp"

namespace hopstone {

std::unique_ptr<Generator> generator_for(const Ruleset& rules, std::uint64_t seed) {
    return std::make_unique<ClassicGenerator>(seed, rules.tuning);
}

StretchSource generated_course(const Ruleset& rules, std::uint64_t seed) {
    return [generator = std::shared_ptr(generator_for(rules, seed))] { return generator->next(); };
}

} // namespace hopstone
