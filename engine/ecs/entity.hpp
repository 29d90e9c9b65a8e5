#pragma once

#include <cstdint>

namespace engine {

/// Slots are reused, so the version tells a live entity from a stale copy of an earlier one.
/// The default value names nothing.
struct Entity {
    std::uint32_t slot = 0;
    std::uint32_t version = 0;

    explicit operator bool() const { return version != 0; }
    bool operator==(const Entity&) const = default;
};

} // namespace engine
