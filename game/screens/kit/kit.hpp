#pragma once

#include "engine/core/input.hpp"
#include "engine/ui/screen_stack.hpp"
#include "game/files/settings.hpp"
#include "game/view/art/style/page.hpp"
#include "game/view/sound/music.hpp"
#include "game/view/sound/sounds.hpp"

namespace hopstone {

using engine::Device;
using engine::InputEvent;

/// The window and the moment, as the screens know them.
struct Display {
    /// The wall clock, in milliseconds.
    double now = 0;
    Vec2 pixels{1280, 720};
    /// The one that was last used.
    Device device = Device::mouse;
    /// Whether the player has seen anything yet.
    bool has_drawn = false;
    /// Where widgets are laid out to be matched against input. It is never shown.
    DrawList scratch;
    /// As the scene on top has it.
    Ambience ambience;
    /// Whether a match is running in front of the player.
    bool in_play = false;
    /// How many pixels at the top of the window notices should keep clear of.
    double top_margin = 0;
    /// Where the text that is being typed goes, in pixels.
    std::optional<Bounds> caret;
    double refreshed_at = 0;

    /// Has the picture drawn for long enough to finish any transition.
    void refresh() { refreshed_at = now; }
};

/// What every screen needs in order to draw, sound and close. Anything more is handed to it by name.
struct Kit {
    const Looks& looks;
    const Settings& settings;
    Sounds& sounds;
    Display& display;
    engine::ScreenStack& stack;
};

} // namespace hopstone
