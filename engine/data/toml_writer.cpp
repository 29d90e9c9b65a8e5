#include "engine/data/toml_writer.hpp"

#include "engine/core/text.hpp"

#include <cmath>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <iterator>

namespace engine {

// A bare "-0" would be read as the integer, and lose its sign.
Literal::Literal(double number) : text_(number == 0 && std::signbit(number) ? "-0.0" : fmt::format("{}", number)) {}

Literal::Literal(Vec2 pair) : Literal(row({pair.x, pair.y})) {}

Literal::Literal(std::string_view text) : text_("\"") {
    for (const char byte : printable(text)) {
        if (byte == '"' || byte == '\\') {
            text_ += '\\';
        }
        text_ += byte;
    }
    text_ += '"';
}

Literal Literal::lines(std::string_view text) {
    Literal whole;
    for (const std::string& line : split_at('\n', std::string(text) + '\n')) {
        const std::string quoted = Literal(line).text();
        whole.text_ += (whole.text_.empty() ? "\"" : "\\n") + quoted.substr(1, quoted.size() - 2);
    }
    whole.text_ += '"';
    return whole;
}

Literal Literal::row(std::initializer_list<Literal> items) {
    std::vector<std::string_view> texts;
    for (const Literal& item : items) {
        texts.emplace_back(item.text());
    }
    Literal list;
    list.text_ = fmt::format("[{}]", fmt::join(texts, ", "));
    return list;
}

Literal Literal::column(std::span<const Literal> items) {
    Literal list;
    list.text_ = "[\n";
    for (const Literal& item : items) {
        list.text_ += fmt::format("  {},\n", item.text());
    }
    list.text_ += ']';
    return list;
}

Literal Literal::table(const std::vector<Field>& fields) {
    std::vector<std::string> texts;
    texts.reserve(fields.size());
    for (const Field& field : fields) {
        texts.push_back(fmt::format("{} = {}", field.key, field.value.text()));
    }
    Literal table;
    table.text_ = fmt::format("{{ {} }}", fmt::join(texts, ", "));
    return table;
}

void TomlWriter::set(std::string_view key, const Literal& value) {
    fmt::format_to(std::back_inserter(text_), "{} = {}\n", key, value.text());
}

void TomlWriter::begin_table(std::string_view name) {
    fmt::format_to(std::back_inserter(text_), "\n[{}]\n", name);
}

void TomlWriter::begin_item(std::string_view name) {
    fmt::format_to(std::back_inserter(text_), "\n[[{}]]\n", name);
}

} // namespace engine
