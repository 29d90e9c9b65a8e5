#pragma once

#include "game/ui/preferences.hpp"
#include "game/ui/ui.hpp"

namespace hopstone {

/// Teaches Eyes shut: the echo, the count and the knocks.
void open_ear_lesson(Ui& ui);
/// Measures how late sound reaches the player, and keeps that as a setting.
void open_sound_delay(Ui& ui, Preferences& preferences);

/// The delay that presses in time with a beat show, from each press's time after the first beat.
/// Nothing if they are too few or too uneven.
std::optional<Millis> sound_delay_of(std::span<const Millis> presses, Millis beat);

} // namespace hopstone
