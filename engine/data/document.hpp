#pragma once

#include "engine/core/math.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace engine {

struct Range {
    double low;
    double high;
};

/// One value of a TOML file. Each accessor gives what was asked for or throws BadInput with the
/// file, the line, the key and the cause, so readers are written as if every file were right.
class Value {
public:
    /// `source` is the name that errors give for the text, and `first_line` is where in it the text begins.
    static Value parse(std::string_view text, const std::string& source, std::size_t first_line = 1);
    /// Passes over a few lines that are not TOML, and adds a message for each to `mistakes`.
    static Value parse_skipping_mistakes(std::string_view text, const std::string& source,
                                         std::vector<std::string>& mistakes);

    /// The result's allow_only() adds messages to `unknown_keys`, which must outlive it, instead of throwing.
    static Value parse_allowing_unknown_keys(std::string_view text, const std::string& source,
                                             std::vector<std::string>& unknown_keys);

    [[nodiscard]] const std::string& key() const { return key_; }
    [[nodiscard]] std::size_t line() const { return line_; }

    /// 5 and 5.0 are both a number and both a whole number.
    [[nodiscard]] double number(Range range) const;
    [[nodiscard]] std::int64_t whole(std::int64_t low, std::int64_t high) const;
    [[nodiscard]] Vec2 pair(Range range) const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] const std::string& text() const;
    /// The place of word() among the choices.
    [[nodiscard]] std::size_t choice(std::span<const std::string_view> choices) const;
    /// The text with ASCII letters in lower case.
    [[nodiscard]] std::string word() const;
    [[nodiscard]] std::span<const Value> list() const;
    /// A list of just so many entries, each as `read` gives it.
    template <std::size_t Count, typename Read> [[nodiscard]] auto list_of(Read read) const {
        if (list().size() != Count) {
            fail("'" + key_ + "' must have " + std::to_string(Count) + " entries");
        }
        std::array<decltype(read(*this)), Count> entries{};
        std::ranges::transform(list(), entries.begin(), read);
        return entries;
    }

    [[nodiscard]] std::span<const Value> entries() const;
    [[nodiscard]] const Value* find(std::string_view key) const;
    [[nodiscard]] const Value& at(std::string_view key) const;
    /// Empty if the key is absent.
    [[nodiscard]] std::span<const Value> list_at(std::string_view key) const;
    [[nodiscard]] double number_or(std::string_view key, Range range, double fallback) const;
    /// Refuses every key that is in neither list.
    void allow_only(std::initializer_list<std::string_view> keys, std::span<const std::string_view> more = {}) const;

    /// Refuses a file whose `format` is missing or newer than `newest`. `what` names the kind of file.
    void require_format(std::int64_t newest, std::string_view what) const;

    /// The cause, with the file and the line in front.
    [[nodiscard]] std::string located(std::string_view cause) const;
    [[noreturn]] void fail(std::string_view cause) const;

private:
    friend struct ValueBuilder;
    struct List {};
    struct Table {};
    struct Other {};

    std::shared_ptr<const std::string> source_;
    std::vector<std::string>* unknown_keys_ = nullptr;
    std::size_t line_ = 0;
    std::string key_;
    std::variant<Other, bool, std::int64_t, double, std::string, List, Table> content_;
    std::vector<Value> children_;
};

} // namespace engine
