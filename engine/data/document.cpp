#include "engine/data/document.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/data/plain_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace engine {

std::string Value::located(std::string_view cause) const {
    return printable(fmt::format("{}:{}: {}", *source_, line_, cause));
}

void Value::fail(std::string_view cause) const {
    throw BadInput(located(cause));
}

double Value::number(Range range) const {
    const auto* integer = std::get_if<std::int64_t>(&content_);
    const auto* real = std::get_if<double>(&content_);
    if (integer == nullptr && real == nullptr) {
        fail(fmt::format("'{}' must be a number, written like 2 or 0.5 with no quotes", key_));
    }
    const double value = real != nullptr ? *real : static_cast<double>(*integer);
    if (!std::isfinite(value)) {
        fail(fmt::format("'{}' must be a finite number, not {}", key_, value));
    }
    if (value < range.low || value > range.high) {
        fail(fmt::format("'{}' is {}, but the limit is {} to {}", key_, value, range.low, range.high));
    }
    return value;
}

std::int64_t Value::whole(std::int64_t low, std::int64_t high) const {
    const auto* integer = std::get_if<std::int64_t>(&content_);
    const double real = integer != nullptr ? 0 : number({-0x1p53, 0x1p53});
    if (real != std::floor(real)) {
        fail(fmt::format("'{}' must be a whole number, not {}", key_, real));
    }
    const std::int64_t value = integer != nullptr ? *integer : static_cast<std::int64_t>(real);
    if (value < low || value > high) {
        fail(fmt::format("'{}' is {}, but the limit is {} to {}", key_, value, low, high));
    }
    return value;
}

Vec2 Value::pair(Range range) const {
    if (!std::holds_alternative<List>(content_) || children_.size() != 2) {
        fail(fmt::format("'{}' must be two numbers, like [1, 0.5]{}", key_,
                         children_.size() > 2 ? "; write decimals with a point, not a comma" : ""));
    }
    const double x = children_[0].number(range);
    return {x, children_[1].number(range)};
}

const std::string& Value::text() const {
    if (!std::holds_alternative<std::string>(content_)) {
        fail(fmt::format("'{}' must be text in quotes", key_));
    }
    return std::get<std::string>(content_);
}

bool Value::flag() const {
    if (!std::holds_alternative<bool>(content_)) {
        fail(fmt::format("'{}' must be true or false, with no quotes", key_));
    }
    return std::get<bool>(content_);
}

std::size_t Value::choice(std::span<const std::string_view> choices) const {
    const auto found = std::ranges::find(choices, word());
    if (found == choices.end()) {
        fail(fmt::format("'{}' is \"{}\", but must be one of {}", key_, text(), fmt::join(choices, ", ")));
    }
    return static_cast<std::size_t>(found - choices.begin());
}

std::string Value::word() const {
    return lower_case(trimmed(plain_text(text())));
}

std::span<const Value> Value::list() const {
    if (std::holds_alternative<Table>(content_)) {
        fail(fmt::format("'{0}' must be a list: head each one with [[{0}]], in double brackets", key_));
    }
    if (!std::holds_alternative<List>(content_)) {
        fail(fmt::format("'{}' must be a list", key_));
    }
    return children_;
}

std::span<const Value> Value::entries() const {
    if (!std::holds_alternative<Table>(content_)) {
        fail(fmt::format("'{0}' must be a table, like [{0}] or {0} = {{ … }}", key_));
    }
    return children_;
}

const Value* Value::find(std::string_view key) const {
    const auto found = std::ranges::find(entries(), key, &Value::key_);
    return found != entries().end() ? &*found : nullptr;
}

const Value& Value::at(std::string_view key) const {
    const Value* entry = find(key);
    if (entry == nullptr) {
        fail(key_.empty() ? fmt::format("'{}' is missing", key) : fmt::format("this {} has no '{}'", key_, key));
    }
    return *entry;
}

std::span<const Value> Value::list_at(std::string_view key) const {
    const Value* entry = find(key);
    return entry != nullptr ? entry->list() : std::span<const Value>{};
}

double Value::number_or(std::string_view key, Range range, double fallback) const {
    const Value* entry = find(key);
    return entry != nullptr ? entry->number(range) : fallback;
}

void Value::allow_only(std::initializer_list<std::string_view> keys, std::span<const std::string_view> more) const {
    std::vector<std::string_view> known(keys);
    known.insert(known.end(), more.begin(), more.end());
    for (const Value& entry : entries()) {
        if (std::ranges::find(known, entry.key_) != known.end()) {
            continue;
        }
        const std::string cause =
            fmt::format("unknown key '{}'; the keys here are {}", entry.key_, fmt::join(known, ", "));
        if (unknown_keys_ == nullptr) {
            entry.fail(cause);
        }
        unknown_keys_->push_back(entry.located(cause));
    }
}

void Value::require_format(std::int64_t newest, std::string_view what) const {
    const Value* format = find("format");
    if (format == nullptr) {
        fail(fmt::format("'format' is missing: a {} file begins with format = {}", what, newest));
    }
    if (const std::int64_t found = format->whole(1, 1000000); found > newest) {
        format->fail(
            fmt::format("this {} has format {}, from a newer version; this one reads format {}", what, found, newest));
    }
}

} // namespace engine
