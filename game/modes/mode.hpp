#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>

namespace hopstone {

/// Each but Practice has a score table. The assisted ones hold runs with notches or assists.
enum class Mode : std::uint8_t { endless, daily, assisted, dodge, assisted_dodge, courses, practice };

inline constexpr std::array<std::string_view, 7> mode_names{"endless",        "daily",   "assisted", "dodge",
                                                            "assisted_dodge", "courses", "practice"};

constexpr std::string_view name_of(Mode mode) {
    return mode_names.at(static_cast<std::size_t>(mode));
}

constexpr std::optional<Mode> mode_named(std::string_view name) {
    for (std::size_t i = 0; i < mode_names.size(); ++i) {
        if (mode_names.at(i) == name) {
            return static_cast<Mode>(i);
        }
    }
    return std::nullopt;
}

constexpr bool is_dodge(Mode mode) {
    return mode == Mode::dodge || mode == Mode::assisted_dodge;
}

/// The most that TOML and SQLite can hold.
inline constexpr std::uint64_t largest_seed = std::numeric_limits<std::int64_t>::max();

} // namespace hopstone
