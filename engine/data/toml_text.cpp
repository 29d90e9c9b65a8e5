#include "engine/data/toml_text.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace engine {
namespace {

// toml++ recurses once for each part of a dotted key, with no limit of its own.
constexpr std::size_t longest_line = 4000;
constexpr std::size_t most_dots_in_line = 200;
/// Every value but the first needs one of these signs, and costs up to half a kilobyte once parsed.
constexpr std::string_view value_signs = ",=[{.";
constexpr std::size_t most_value_signs = 350000;
constexpr std::size_t usual_part_size = std::size_t{256} * 1024;

/// Calls visit(number, line).
template <typename Visit> void each_line(std::string_view text, std::size_t first_line, Visit visit) {
    for (std::size_t number = first_line; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        visit(number, line);
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
}

bool is_digit(char sign) {
    return sign >= '0' && sign <= '9';
}

bool has_decimal_comma(std::string_view line) {
    for (std::size_t i = 1; i + 1 < line.size(); ++i) {
        if (line[i] == ',' && is_digit(line[i - 1]) && is_digit(line[i + 1])) {
            return true;
        }
    }
    return false;
}

/// The value that the parser stopped in, if it is words with no quotes round them.
std::string_view bare_words(std::string_view line, std::size_t column) {
    const std::size_t equals = first_characters(line, column).rfind('=');
    if (equals == std::string_view::npos) {
        return {};
    }
    const std::string_view rest = line.substr(equals + 1);
    const std::string_view value = trimmed(rest.substr(0, rest.find_first_of(",}#\r")));
    const std::string lower = lower_case(value);
    const bool begins_with_letter =
        !lower.empty() && ((lower[0] >= 'a' && lower[0] <= 'z') || !is_utf8(lower.substr(0, 1)));
    const bool is_keyword = value == "true" || value == "false" || value == "inf" || value == "nan";
    return begins_with_letter && !is_keyword ? value : std::string_view{};
}

} // namespace

void check_limits(std::string_view text, const std::string& source, std::size_t first_line) {
    static constexpr auto is_value_sign = [] {
        std::array<bool, 256> table{};
        for (const char sign : value_signs) {
            table.at(static_cast<unsigned char>(sign)) = true;
        }
        return table;
    }();
    std::size_t signs = 0;
    each_line(text, first_line, [&](std::size_t number, std::string_view line) {
        const auto refuse = [&](std::string_view what, std::size_t limit, std::string_view unit) {
            throw BadInput(fmt::format("{}:{}: {} the limit of {} {}", source, number, what, limit, unit));
        };
        if (line.size() > longest_line) {
            refuse("the line is longer than", longest_line, "bytes");
        }
        std::size_t dots = 0;
        for (const char sign : line) {
            dots += sign == '.' ? 1U : 0U;
            signs += is_value_sign[static_cast<unsigned char>(sign)] ? 1U : 0U;
        }
        if (dots > most_dots_in_line) {
            refuse("the line has more than", most_dots_in_line, "dots");
        }
        if (signs > most_value_signs) {
            refuse("there are too many values: by here the text has passed", most_value_signs,
                   "commas, dots, brackets and equals signs");
        }
    });
}

std::vector<TomlPart> split_at_items(std::string_view text, const std::string& source) {
    std::vector<TomlPart> parts{{text}};
    each_line(text, 1, [&](std::size_t number, std::string_view line) {
        const std::string_view rest = parts.back().text;
        const auto length = static_cast<std::size_t>(line.data() - rest.data());
        // A name with a dot in it belongs to the item before.
        if (length >= usual_part_size && line.starts_with("[[") && line.find('.') == std::string_view::npos) {
            parts.back().text = rest.substr(0, length);
            parts.push_back({rest.substr(length), number});
        }
    });
    for (const TomlPart& part : parts) {
        check_limits(part.text, source, part.first_line);
    }
    return parts;
}

std::string explain_mistake(std::string_view text, std::size_t line, std::size_t column, std::string_view description) {
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) {
        return fmt::format("{}; the file is UTF-16, so save it as UTF-8", description);
    }
    std::string_view faulty;
    each_line(text, 1, [&](std::size_t number, std::string_view each) {
        if (number == line) {
            faulty = each;
        }
    });
    const std::string_view words = is_utf8(faulty) ? bare_words(faulty, column) : std::string_view{};
    if (const std::string lower = lower_case(words); lower == "true" || lower == "false") {
        return fmt::format("Write {} in lower case: {}", words, lower);
    }
    if (words.starts_with("“") || words.starts_with("‘")) {
        return fmt::format("Put straight quotes (\") in place of the curly ones round {}", words);
    }
    if (!words.empty()) {
        return fmt::format("Put {0} in quotes: \"{0}\"", first_characters(words, 40));
    }
    return fmt::format("{}{}", description,
                       has_decimal_comma(faulty) ? "; write decimals with a point, not a comma" : "");
}

} // namespace engine
