#pragma once

#include "engine/core/text.hpp"

namespace hopstone {

inline constexpr std::size_t longest_name = 24;

/// Printable, trimmed, and cut to the longest that a name may be.
inline std::string clean_name(std::string_view typed) {
    const std::string_view whole = engine::trimmed(typed);
    std::string_view rest = whole;
    for (std::size_t taken = 0; taken < longest_name && !rest.empty(); ++taken) {
        engine::take_character(rest);
    }
    return engine::printable(whole.substr(0, whole.size() - rest.size()));
}

} // namespace hopstone
