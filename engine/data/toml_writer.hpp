#pragma once

#include "engine/core/math.hpp"

#include <concepts>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace engine {

/// One value as TOML text. Reading it back gives the same bits.
class Literal {
public:
    struct Field;

    Literal(bool flag) : text_(flag ? "true" : "false") {}
    template <std::integral Whole> Literal(Whole number) : text_(std::to_string(number)) {}
    Literal(double number);
    Literal(Vec2 pair);
    /// Whatever could steer a terminal becomes a question mark.
    Literal(std::string_view text);
    Literal(const std::string& text) : Literal(std::string_view(text)) {}
    Literal(const char* text) : Literal(std::string_view(text)) {}

    /// Text that keeps its line breaks, as \n.
    static Literal lines(std::string_view text);
    /// On one line, as [1, 2].
    static Literal row(std::initializer_list<Literal> items);
    /// A list with a line for each item.
    static Literal column(std::span<const Literal> items);
    /// On one line, as { a = 1, b = 2 }.
    static Literal table(const std::vector<Field>& fields);

    [[nodiscard]] const std::string& text() const { return text_; }
    bool operator==(const Literal&) const = default;

private:
    Literal() = default;

    std::string text_;
};

struct Literal::Field {
    std::string_view key;
    Literal value;
};

using Fields = std::vector<Literal::Field>;

/// Builds a TOML file from the top down. Keys are the program's own, and need no quotes.
class TomlWriter {
public:
    void set(std::string_view key, const Literal& value);
    /// What is set from here on goes under [name].
    void begin_table(std::string_view name);
    /// What is set from here on goes under one more [[name]].
    void begin_item(std::string_view name);

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    std::string text_;
};

} // namespace engine
