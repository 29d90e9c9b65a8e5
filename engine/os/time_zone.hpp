#pragma once

#include <ctime>

namespace engine {

/// How many seconds the clocks are ahead of UTC at that moment, in the time zone that the system has now.
std::time_t utc_offset(std::time_t time);

} // namespace engine
