#include "engine/os/time_zone.hpp"

namespace engine {

std::time_t utc_offset(std::time_t time) {
    // The C library otherwise keeps the zone that it first saw.
    tzset();
    std::tm local{};
    localtime_r(&time, &local);
    return local.tm_gmtoff;
}

} // namespace engine
