// Emscripten's localtime() also names the zone, for which a browser must first load its formats of dates.

#include "engine/os/time_zone.hpp"

#include <emscripten/em_js.h>

EM_JS(double, minutes_behind_utc, (double time), { return new Date(time * 1000).getTimezoneOffset(); })

namespace engine {

std::time_t utc_offset(std::time_t time) {
    return static_cast<std::time_t>(-60 * minutes_behind_utc(static_cast<double>(time)));
}

} // namespace engine
