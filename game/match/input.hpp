#pragma once

#include "game/files/settings.hpp"
#include "game/sim/rules/tuning.hpp"
#include "game/sim/runs/mode.hpp"

#include <optional>

namespace hopstone {

/// A control going down or up.
struct Edge {
    enum class Kind : std::uint8_t { press, repeat, release };

    Control control;
    Kind kind;

    [[nodiscard]] bool presses(Control wanted) const { return control == wanted && kind == Kind::press; }
};

/// One thing that a player did, on whatever device.
struct Input {
    struct Pointer {
        /// In world coordinates.
        Vec2 at;
        bool pressed;
        bool is_finger = false;
    };

    /// When the input happened, on the wall clock.
    Millis time = 0;
    std::optional<Edge> edge{};
    /// The directions that are held from now on, with y up.
    Vec2 lean{0, 0};
    int wheel = 0;
    std::optional<Pointer> pointer{};
    /// The press may have been meant for something else, such as a menu, so it counts only if it is held.
    bool may_be_stray = false;
};

/// The settings that bear on play.
struct PlaySettings {
    ChargeStyle charge = ChargeStyle::hold;
    double speed = 1;
    bool arc = false;
    bool by_ear = false;

    static PlaySettings from(const Settings& settings) {
        return {.charge = charge_style_of(settings),
                .speed = settings.game_speed / 100.0,
                .arc = settings.predicted_arc,
                .by_ear = settings.by_ear};
    }

    [[nodiscard]] Assists assists() const {
        return {.notches = charge == ChargeStyle::notches, .slow = speed < 1, .arc = arc, .by_ear = by_ear};
    }
};

} // namespace hopstone
