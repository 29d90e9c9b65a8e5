#pragma once

#include "game/sim/rulesets/ruleset.hpp"

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

namespace hopstone {

/// The most that TOML and SQLite can hold.
inline constexpr std::uint64_t largest_seed = std::numeric_limits<std::int64_t>::max();

/// The number of the rules that own a seed. They may be newer than this version.
int rules_owning(std::uint64_t seed);

/// The seed that names course `number` of some rules. One that is too large to be their own stays as it is.
std::uint64_t seed_under(const Ruleset& rules, std::uint64_t number);

/// A seed for a new game, made of some random bits.
std::uint64_t new_seed(const Ruleset& rules, std::uint64_t random);

/// The rules `asked` for, or else the seed's own. Throws engine::BadInput if this version lacks them.
const Ruleset& rules_to_play(std::uint64_t seed, std::optional<int> asked = {});

/// As players see it: a code such as J4K7Q2M if it has one under these rules, or else the number.
std::string seed_text(std::uint64_t seed, int rules);

/// Either form, in any letter case and with any spaces or hyphens in a code. Nothing if it is neither.
std::optional<std::uint64_t> parse_seed(std::string_view text);

/// Shows the form of a code in error messages.
inline constexpr std::string_view example_code = "J4K7Q2M";

} // namespace hopstone
