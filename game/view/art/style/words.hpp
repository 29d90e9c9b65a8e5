#pragma once

#include <array>
#include <fmt/format.h>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace hopstone {

/// A short text that lives on the stack, so that a frame can be written without allocating.
class Phrase {
public:
    /// In bytes. Russian takes two for a letter.
    static constexpr std::size_t capacity = 896;

    Phrase() = default;
    Phrase(std::string_view text) { append(text); }

    template <typename... Args> static Phrase format(fmt::format_string<Args...> pattern, Args&&... args) {
        Phrase phrase;
        const auto result =
            fmt::format_to_n(phrase.bytes_.data(), phrase.bytes_.size(), pattern, std::forward<Args>(args)...);
        phrase.size_ = std::min(result.size, phrase.bytes_.size());
        return phrase;
    }

    void append(std::string_view text) { size_ += text.copy(bytes_.data() + size_, bytes_.size() - size_); }
    [[nodiscard]] std::string_view view() const { return {bytes_.data(), size_}; }
    operator std::string_view() const { return view(); }

private:
    std::array<char, capacity> bytes_{};
    std::size_t size_ = 0;
};

/// Everything that the game says, in one language. A key is "section.name".
class Words {
public:
    /// From a folder of language files, over English for whatever that lacks.
    Words(const std::string& folder, const std::string& code);

    [[nodiscard]] const std::string& code() const { return code_; }
    [[nodiscard]] bool has(std::string_view key) const { return texts_.contains(key); }
    /// Throws std::logic_error if there is no such key.
    [[nodiscard]] std::string_view operator[](std::string_view key) const;
    [[nodiscard]] std::string_view in(std::string_view section, std::string_view name) const {
        return (*this)[Phrase::format("{}.{}", section, name)];
    }

    /// With its slots filled, as assets/languages/en.toml describes.
    template <typename... Args> [[nodiscard]] Phrase say(std::string_view key, const Args&... args) const {
        const std::array<Slot, sizeof...(Args)> slots{slot_of(args)...};
        return fill(key, slots);
    }

    /// Its digits are grouped from five on, so a year never is.
    [[nodiscard]] Phrase number(std::int64_t whole) const;
    /// A number that was written with a point, with the language's own mark.
    [[nodiscard]] Phrase decimal(std::string_view with_point) const;
    template <typename Number> [[nodiscard]] Phrase percent(const Number& amount) const {
        return say("language.percent", amount);
    }

private:
    struct Slot {
        Phrase text;
        std::optional<std::int64_t> count{};
    };

    /// Lets a key be looked up without making a string of it.
    struct KeyHash : std::hash<std::string_view> {
        using is_transparent = void; // NOLINT(readability-identifier-naming): the library looks for this name
    };

    static Slot slot_of(std::string_view text) { return {text}; }
    template <std::integral Number> [[nodiscard]] Slot slot_of(Number count) const {
        return {number(static_cast<std::int64_t>(count)), static_cast<std::int64_t>(count)};
    }
    [[nodiscard]] Phrase fill(std::string_view key, std::span<const Slot> slots) const;

    std::string code_;
    std::unordered_map<std::string, std::string, KeyHash, std::equal_to<>> texts_;
};

} // namespace hopstone
