#pragma once

namespace hopstone {

/// The help that a player can choose in the settings.
struct Assists {
    bool notches = false;
    bool slow = false;
    bool arc = false;

    [[nodiscard]] bool any() const { return notches || slow || arc; }

    [[nodiscard]] Assists with(const Assists& more) const {
        return {.notches = notches || more.notches, .slow = slow || more.slow, .arc = arc || more.arc};
    }

    [[nodiscard]] bool shares_any(const Assists& other) const {
        return (notches && other.notches) || (slow && other.slow) || (arc && other.arc);
    }
};

inline constexpr Assists every_assist{.notches = true, .slow = true, .arc = true};

} // namespace hopstone
