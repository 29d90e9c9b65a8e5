#pragma once

#include "engine/core/text.hpp"

namespace hopstone {

inline constexpr std::size_t longest_name = 24;

/// Printable, trimmed, and cut to the longest that a name may be.
inline std::string clean_name(std::string_view typed) {
    return engine::printable(engine::first_characters(engine::trimmed(typed), longest_name));
}

} // namespace hopstone
