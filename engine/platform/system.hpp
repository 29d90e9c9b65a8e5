#pragma once

#include "engine/core/units.hpp"

#include <string>

namespace engine {

/// Milliseconds on a clock that never goes back.
double wall_clock();
void sleep_for(Millis duration);
/// Wakes early if there is input.
void doze_for(Millis duration);

/// Ends in a separator.
std::string executable_folder();

/// Such as "Linux".
std::string system_name();
/// That of the library which is running.
std::string sdl_version();

/// Waits until it is closed.
void show_error_box(const std::string& title, const std::string& text);

} // namespace engine
