#pragma once

#include <array>
#include <fmt/format.h>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace hopstone {

/// A short text that lives on the stack, so that a frame can be written without allocating.
class Phrase {
public:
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
    std::array<char, 480> bytes_{};
    std::size_t size_ = 0;
};

/// Everything that the game says, in one language. A key is "section.name".
class Words {
public:
    /// From `folder`/`code`.toml, over English for whatever that lacks.
    Words(const std::string& folder, const std::string& code);

    /// The codes of the languages in a folder, in order.
    static std::vector<std::string> languages(const std::string& folder);
    /// One file's texts, by key.
    static std::map<std::string, std::string, std::less<>> read(const std::string& path);

    [[nodiscard]] const std::string& code() const { return code_; }
    [[nodiscard]] bool has(std::string_view key) const { return texts_.contains(key); }
    /// Throws std::logic_error if there is no such key.
    [[nodiscard]] std::string_view operator[](std::string_view key) const;
    [[nodiscard]] std::string_view in(std::string_view section, std::string_view name) const {
        return (*this)[Phrase::format("{}.{}", section, name)];
    }

    /// With {0}, {1} and so on replaced. If the first is 1, a key ending in "_one" is preferred.
    template <typename... Args> [[nodiscard]] Phrase say(std::string_view key, const Args&... args) const {
        const std::array<Phrase, sizeof...(Args)> values{as_phrase(args)...};
        return fill(key, values);
    }

private:
    static Phrase as_phrase(std::string_view text) { return text; }
    template <std::integral Number> static Phrase as_phrase(Number number) { return Phrase::format("{}", number); }
    [[nodiscard]] Phrase fill(std::string_view key, std::span<const Phrase> values) const;

    std::string code_;
    std::map<std::string, std::string, std::less<>> texts_;
};

} // namespace hopstone
