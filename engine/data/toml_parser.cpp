#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/data/document.hpp"
#include "engine/data/plain_text.hpp"
#include "engine/data/toml_text.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

namespace engine {
namespace {

constexpr int deepest_nesting = 16;
/// With more, the file is something other than TOML with slips in it.
constexpr std::size_t most_mistakes = 20;
constexpr std::size_t longest_quotation = 40;

class SyntaxError : public BadInput {
public:
    SyntaxError(const std::string& message, std::size_t at_line) : BadInput(message), line(at_line) {}
    std::size_t line;
};

toml::table parse_table(std::string_view text, const std::string& source, std::size_t first_line = 1) {
    const std::optional<std::string> tidied = tidied_toml(text);
    text = tidied ? *tidied : text;
    check_limits(text, source, first_line);
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        const toml::source_position& where = error.source().begin;
        const std::size_t line = std::max(where.line, 1U);
        const std::string cause = explain_mistake(text, line, where.column, error.description());
        throw SyntaxError(printable(fmt::format("{}:{}: {}", source, first_line + line - 1, cause)), line);
    }
}

/// The first line begins after any byte order mark. A line that is not there begins at the end.
std::size_t start_of_line(std::string_view text, std::size_t line) {
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    std::size_t offset = text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
    for (std::size_t number = 1; number < line; ++number) {
        const std::size_t newline = text.find('\n', offset);
        if (newline == std::string_view::npos) {
            return text.size();
        }
        offset = newline + 1;
    }
    return offset;
}

} // namespace

struct ValueBuilder {
    std::shared_ptr<const std::string> source;
    std::size_t lines_before = 0;
    std::vector<std::string>* unknown_keys = nullptr;

    // NOLINTNEXTLINE(misc-no-recursion): bounded by deepest_nesting
    [[nodiscard]] Value build(const toml::node& node, std::string_view key, int depth) const {
        Value value;
        value.source_ = source;
        value.unknown_keys_ = unknown_keys;
        value.line_ = lines_before + std::max<std::size_t>(node.source().begin.line, 1);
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

Value Value::parse(std::string_view text, const std::string& source, std::size_t first_line) {
    const ValueBuilder builder{std::make_shared<const std::string>(source), first_line - 1};
    return builder.build(parse_table(text, source, first_line), "", 0);
}

Value Value::parse_allowing_unknown_keys(std::string_view text, const std::string& source,
                                         std::vector<std::string>& unknown_keys) {
    const ValueBuilder builder{std::make_shared<const std::string>(source), 0, &unknown_keys};
    return builder.build(parse_table(text, source), "", 0);
}

Value Value::parse_skipping_mistakes(std::string_view text, const std::string& source,
                                     std::vector<std::string>& mistakes) {
    if (!is_utf8(text)) {
        // The fault is the whole file's, not a line's.
        return parse(text, source);
    }
    std::string remaining(text);
    for (std::vector<std::string> found; found.size() <= most_mistakes;) {
        try {
            Value root = parse(remaining, source);
            mistakes.insert(mistakes.end(), found.begin(), found.end());
            return root;
        } catch (const SyntaxError& error) {
            const std::size_t start = start_of_line(remaining, error.line);
            const std::string line = remaining.substr(start, remaining.find('\n', start) - start);
            const std::string quotation = printable(first_characters(trimmed(line), longest_quotation));
            found.push_back(fmt::format("{} (in '{}')", error.what(), quotation));
            // Its newline stays, so that the lines below keep their numbers.
            remaining.erase(start, line.size());
        }
    }
    return parse(text, source);
}

} // namespace engine
