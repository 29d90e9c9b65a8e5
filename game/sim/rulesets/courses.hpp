#pragma once

// Which endless course each ruleset makes of a seed.

#include "game/sim/generator/generator.hpp"
#include "game/sim/rulesets/ruleset.hpp"
#include "game/sim/rulesets/seeds.hpp"

#include <memory>

namespace hopstone {

std::unique_ptr<Generator> generator_for(const Ruleset& rules, std::uint64_t seed);

/// Each stretch is proved when it is asked for, so this is not for frames.
StretchSource generated_course(const Ruleset& rules, std::uint64_t seed);

} // namespace hopstone
