#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/data/document.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

namespace engine {
namespace {

// toml++ recurses once for each part of a dotted key, with no limit of its own.
constexpr std::size_t longest_line = 4000;
constexpr std::ptrdiff_t most_dots_in_line = 200;
constexpr int deepest_nesting = 16;

/// Calls visit(number, line).
template <typename Visit> void each_line(std::string_view text, Visit visit) {
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        visit(number, line);
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
}

void check_lines(std::string_view text, const std::string& source) {
    each_line(text, [&](std::size_t number, std::string_view line) {
        if (line.size() > longest_line) {
            throw BadInput(
                fmt::format("{}:{}: the line is longer than the limit of {} bytes", source, number, longest_line));
        }
        if (std::count(line.begin(), line.end(), '.') > most_dots_in_line) {
            throw BadInput(
                fmt::format("{}:{}: the line has more than the limit of {} dots", source, number, most_dots_in_line));
        }
    });
}

/// The parser's own words for these two slips don't name them.
std::string_view advice(std::string_view text, const toml::source_position& where) {
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) {
        return "; the file is UTF-16, so save it as UTF-8";
    }
    const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
    bool decimal_comma = false;
    each_line(text, [&](std::size_t number, std::string_view line) {
        for (std::size_t i = 1; number == where.line && i + 1 < line.size(); ++i) {
            decimal_comma |= line[i] == ',' && is_digit(line[i - 1]) && is_digit(line[i + 1]);
        }
    });
    return decimal_comma ? "; write decimals with a point, not a comma" : "";
}

} // namespace

struct ValueBuilder {
    std::shared_ptr<const std::string> source;

    // NOLINTNEXTLINE(misc-no-recursion): bounded by deepest_nesting
    [[nodiscard]] Value build(const toml::node& node, std::string_view key, int depth) const {
        Value value;
        value.source_ = source;
        value.line_ = std::max<std::size_t>(node.source().begin.line, 1);
        value.key_ = key;
        if (depth > deepest_nesting) {
            value.fail(fmt::format("values are nested deeper than the limit of {}", deepest_nesting));
        }
        if (const auto* table = node.as_table()) {
            value.content_ = Value::Table{};
            value.children_.reserve(table->size());
            for (const auto& [name, child] : *table) {
                value.children_.push_back(build(child, name.str(), depth + 1));
            }
        } else if (const auto* array = node.as_array()) {
            value.content_ = Value::List{};
            value.children_.reserve(array->size());
            for (const toml::node& child : *array) {
                value.children_.push_back(build(child, key.substr(0, 32), depth + 1));
            }
        } else if (const auto* integer = node.as_integer()) {
            value.content_ = integer->get();
        } else if (const auto* real = node.as_floating_point()) {
            value.content_ = real->get();
        } else if (const auto* flag = node.as_boolean()) {
            value.content_ = flag->get();
        } else if (const auto* text = node.as_string()) {
            value.content_ = text->get();
        }
        return value;
    }
};

Value Value::parse(std::string_view text, const std::string& source) {
    check_lines(text, source);
    try {
        return ValueBuilder{std::make_shared<const std::string>(source)}.build(toml::parse(text), "", 0);
    } catch (const toml::parse_error& error) {
        const toml::source_position& where = error.source().begin;
        throw BadInput(printable(
            fmt::format("{}:{}: {}{}", source, std::max(where.line, 1U), error.description(), advice(text, where))));
    }
}

} // namespace engine
