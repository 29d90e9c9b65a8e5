#include "game/app/arguments.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

#include <fmt/format.h>

#include <charconv>

namespace hopstone {
namespace {

/// Ten minutes.
constexpr std::uint64_t longest_scripted_ms = 600000;

template <typename Number> std::optional<Number> number_in(std::string_view text) {
    text = engine::trimmed(text);
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

[[noreturn]] void refuse(std::string_view flag, std::string_view text, std::string_view wanted) {
    throw engine::BadInput(fmt::format("{}: '{}' is not {}", flag, text.substr(0, 60), wanted));
}

} // namespace

std::uint64_t read_whole(std::string_view flag, std::string_view text, std::uint64_t low, std::uint64_t high) {
    const auto number = number_in<std::uint64_t>(text);
    if (!number || *number < low || *number > high) {
        refuse(flag, text, fmt::format("a whole number from {} to {}", low, high));
    }
    return *number;
}

double read_number(std::string_view flag, std::string_view text, double high) {
    const auto number = number_in<double>(text);
    if (!number || std::isnan(*number) || *number < 0 || *number > high) {
        refuse(flag, text, fmt::format("a number from 0 to {}", high));
    }
    return *number;
}

Mode read_mode(std::string_view flag, std::string_view text, std::span<const std::string_view> allowed) {
    const std::string word = engine::lower_case(text);
    const auto mode = mode_named(word);
    if (!mode || std::find(allowed.begin(), allowed.end(), word) == allowed.end()) {
        refuse(flag, text, fmt::format("one of {}", fmt::join(allowed, ", ")));
    }
    return *mode;
}

Vec2 read_size(std::string_view flag, std::string_view text) {
    const std::size_t cross = text.find_first_of("xX");
    if (cross == std::string_view::npos) {
        refuse(flag, text, "a width and height, like 1280x720");
    }
    const std::uint64_t width = read_whole(flag, text.substr(0, cross), 320, 16384);
    return {width, read_whole(flag, text.substr(cross + 1), 240, 16384)};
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
