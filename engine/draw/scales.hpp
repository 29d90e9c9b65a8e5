// The one scale of type and the one of spacing. Both are in the interface's units, which are never smaller than a
// point of the window.

#pragma once

namespace engine {

namespace type_size {
inline constexpr double small = 14;
inline constexpr double body = 17;
inline constexpr double large = 20;
inline constexpr double title = 26;
inline constexpr double figure = 40;
inline constexpr double score = 64;
inline constexpr double logo = 88;
} // namespace type_size

namespace space {
inline constexpr double tight = 4;
inline constexpr double gap = 8;
inline constexpr double inset = 12;
inline constexpr double margin = 16;
inline constexpr double section = 24;
} // namespace space

/// The least side of anything that a finger must hit.
inline constexpr double target_size = 44;

} // namespace engine
