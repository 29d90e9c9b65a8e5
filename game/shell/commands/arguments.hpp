#pragma once

#include "game/sim/rules/command.hpp"
#include "game/sim/rulesets/daily.hpp"
#include "game/sim/runs/mode.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace hopstone {

// CLI11 reads 010 as eight, wraps a negative round to a large whole number, and finds NaN in every range.
// These go before its validators. Each makes `text` a plain decimal and returns "", or returns what is wrong.

std::string tidy_whole_number(std::string& text);
std::string tidy_number(std::string& text);

/// A number or a code. Throws engine::BadInput that shows one of each.
std::uint64_t read_seed(std::string_view flag, std::string_view text);

/// The rules that --mode, --seed, --rules and --grade come to. `mode` is null if it was not given.
/// Throws engine::BadInput if they disagree.
const Ruleset& rules_asked_for(const Mode* mode, std::uint64_t seed, std::optional<int> rules,
                               std::optional<int> grade);

// Each reads an argument of several numbers, or throws engine::BadInput that names `flag` and the cause.
// CLI11's delimiters would not do: they pass over an empty entry, and a list has only one.

/// Such as 1280x720.
Vec2 read_size(std::string_view flag, std::string_view text);
/// Such as 2027-03-14.
Day read_date(std::string_view flag, std::string_view text);

/// Such as 420,250+510.
std::vector<Jump> read_jumps(std::string_view flag, std::string_view text);

} // namespace hopstone
