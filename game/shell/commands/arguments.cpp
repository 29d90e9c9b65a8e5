#include "game/shell/commands/arguments.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "game/sim/rulesets/adventure.hpp"
#include "game/sim/rulesets/seeds.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <fmt/format.h>
#include <optional>

namespace hopstone {
namespace {

/// Ten minutes.
constexpr std::uint64_t longest_scripted_ms = 600000;

template <typename Number> std::optional<Number> number_in(std::string_view text) {
    text = engine::trimmed(text);
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size()) {
        return std::nullopt;
    }
    return number;
}

std::string error_text(std::string_view text, std::string_view wanted) {
    return fmt::format("'{}' is not {}", text.substr(0, 60), wanted);
}

[[noreturn]] void refuse(std::string_view flag, std::string_view text, std::string_view wanted) {
    throw engine::BadInput(fmt::format("{}: {}", flag, error_text(text, wanted)));
}

std::uint64_t read_whole(std::string_view flag, std::string_view text, std::uint64_t low, std::uint64_t high) {
    const auto number = number_in<std::uint64_t>(text);
    const bool in_range = number && *number >= low && *number <= high;
    if (!in_range) {
        refuse(flag, text, fmt::format("a whole number from {} to {}", low, high));
    }
    return *number;
}

} // namespace

std::string tidy_whole_number(std::string& text) {
    const std::string_view digits = engine::trimmed(text);
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) {
        return error_text(text, "a whole number of 0 or more");
    }
    const std::size_t leading_zeros = std::min(digits.find_first_not_of('0'), digits.size() - 1);
    text = std::string(digits.substr(leading_zeros));
    return {};
}

std::string tidy_number(std::string& text) {
    const auto number = number_in<double>(text);
    if (!number || std::isnan(*number)) {
        return error_text(text, "a number");
    }
    text = std::string(engine::trimmed(text));
    return {};
}

std::uint64_t read_seed(std::string_view flag, std::string_view text) {
    const std::optional<std::uint64_t> seed = parse_seed(text);
    if (!seed) {
        refuse(flag, text, fmt::format("a code like {}, or a whole number from 0 to {}", example_code, largest_seed));
    }
    return *seed;
}

const Ruleset& rules_asked_for(const Mode* mode, std::uint64_t seed, std::optional<int> rules,
                               std::optional<int> grade) {
    const bool is_adventure = mode == &adventure_mode() || (mode == nullptr && grade);
    const int seeds_grade = grade_of_rules(rules_owning(seed));
    if (grade && !is_adventure) {
        throw engine::BadInput("--grade: it goes with --mode adventure");
    }
    if (is_adventure && seed >= seeds_each_rules && (seeds_grade == 0 || seeds_grade != grade.value_or(seeds_grade))) {
        throw engine::BadInput(
            fmt::format("--seed: the Adventure takes a number below {}, or a code of its own grade", seeds_each_rules));
    }
    if (is_adventure && !rules) {
        rules = adventure_rules(grade.value_or(std::max(seeds_grade, 1))).number;
    }
    const Ruleset& found = rules_to_play(seed, rules);
    if (mode != nullptr && is_adventure != (found.tuning.grade > 0)) {
        throw engine::BadInput(fmt::format("--mode: {} is not played under rules {}", mode->name, found.number));
    }
    return found;
}

Vec2 read_size(std::string_view flag, std::string_view text) {
    const std::size_t cross = text.find_first_of("xX");
    if (cross == std::string_view::npos) {
        refuse(flag, text, "a width and height, like 1280x720");
    }
    const std::uint64_t width = read_whole(flag, text.substr(0, cross), 320, 16384);
    return {width, read_whole(flag, text.substr(cross + 1), 240, 16384)};
}

Day read_date(std::string_view flag, std::string_view text) {
    text = engine::trimmed(text);
    const std::optional<Day> day = parse_iso_date(text);
    if (!day || *day < first_daily) {
        refuse(flag, text, fmt::format("a date like 2027-03-14, from {} on", iso_date(first_daily)));
    }
    return *day;
}

std::vector<Jump> read_jumps(std::string_view flag, std::string_view text) {
    const auto millis = [&](std::string_view part) {
        return static_cast<Millis>(read_whole(flag, part, 0, longest_scripted_ms));
    };
    std::vector<Jump> jumps;
    for (text = engine::trimmed(text); !text.empty();) {
        const std::string_view entry = text.substr(0, text.find(','));
        text.remove_prefix(std::min(entry.size() + 1, text.size()));
        const std::size_t plus = entry.find('+');
        const Millis wait = plus != std::string_view::npos ? millis(entry.substr(0, plus)) : 0;
        jumps.push_back({wait, millis(entry.substr(plus + 1))});
    }
    return jumps;
}

} // namespace hopstone
