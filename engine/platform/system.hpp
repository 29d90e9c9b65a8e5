#pragma once

#include "engine/core/units.hpp"

#include <string>
#include <vector>

namespace engine {

/// Milliseconds on a clock that never goes back.
double wall_clock();
void sleep_for(Millis duration);

/// Ends in a separator.
std::string executable_folder();

/// Language codes such as "zh", most wanted first.
std::vector<std::string> preferred_languages();

} // namespace engine
