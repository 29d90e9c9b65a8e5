#pragma once

#include "game/match/live_match.hpp"

namespace hopstone {

/// A dated mode is on today's course, whatever it was on before. And today's course is played as the
/// Daily however it is come by, so that every try is counted.
Setup for_today(Setup setup);

} // namespace hopstone
