#include "game/sim/rulesets/seeds.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

#include <charconv>
#include <fmt/format.h>

namespace hopstone {
namespace {

/// Crockford's base 32, which has no letter that could be taken for a digit.
constexpr std::string_view code_digits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// A code begins with the letter of its rules, from rules 2 on.
constexpr std::string_view rules_letters = "JKMNPQRSTVWXYZ";
constexpr std::size_t code_length = 7;

std::optional<std::uint64_t> parse_code(std::string_view text) {
    std::string code;
    for (const char letter : engine::upper_case(text)) {
        const std::size_t look_alike = std::string_view("OIL").find(letter);
        if (letter != ' ' && letter != '-') {
            code += look_alike != std::string_view::npos ? std::string_view("011")[look_alike] : letter;
        }
    }
    if (code.size() != code_length || rules_letters.find(code[0]) == std::string_view::npos ||
        code.find_first_not_of(code_digits) != std::string::npos) {
        return std::nullopt;
    }
    std::uint64_t number = 0;
    for (const char digit : code.substr(1)) {
        number = number * code_digits.size() + code_digits.find(digit);
    }
    const std::uint64_t rules = 2 + rules_letters.find(code[0]);
    return number < seeds_each_rules ? std::optional(rules * seeds_between_rules + number) : std::nullopt;
}

} // namespace

int rules_owning(std::uint64_t seed) {
    const auto rules = static_cast<int>(seed / seeds_between_rules);
    return rules >= 2 && seed % seeds_between_rules < seeds_each_rules ? rules : classic_rules.number;
}

std::uint64_t seed_under(const Ruleset& rules, std::uint64_t number) {
    return number < seeds_each_rules ? rules.first_seed + number : number;
}

std::uint64_t new_seed(const Ruleset& rules, std::uint64_t random) {
    return rules.first_seed + random % rules.new_game_seeds;
}

const Ruleset& rules_to_play(std::uint64_t seed, std::optional<int> asked) {
    const int number = asked.value_or(rules_owning(seed));
    if (const Ruleset* rules = ruleset_numbered(number)) {
        return *rules;
    }
    const std::string cause = asked ? fmt::format("there are no rules {}", number)
                                    : fmt::format("the seed is of rules {}, from a newer version", number);
    throw engine::BadInput(fmt::format("{}; this one plays rules 1 to {}, on seeds like 7 or {}", cause,
                                       all_rulesets().size(), example_code));
}

std::string seed_text(std::uint64_t seed, int rules) {
    const auto letter = static_cast<std::size_t>(rules - 2);
    if (rules != rules_owning(seed) || letter >= rules_letters.size()) {
        return std::to_string(seed);
    }
    std::string code(code_length, rules_letters[letter]);
    std::uint64_t number = seed % seeds_between_rules;
    for (std::size_t place = code_length - 1; place > 0; --place) {
        code[place] = code_digits[number % code_digits.size()];
        number /= code_digits.size();
    }
    return code;
}

std::optional<std::uint64_t> parse_seed(std::string_view text) {
    text = engine::trimmed(text);
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error == std::errc{} && end == text.data() + text.size() && number <= largest_seed) {
        return number;
    }
    return parse_code(text);
}

} // namespace hopstone
