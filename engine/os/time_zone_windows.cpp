#include "engine/os/time_zone.hpp"

namespace engine {

std::time_t utc_offset(std::time_t time) {
    _tzset();
    std::tm local{};
    return localtime_s(&local, &time) == 0 ? _mkgmtime(&local) - time : 0;
}

} // namespace engine
