#include "game/sim/calendar/clock.hpp"

#include "engine/os/time_zone.hpp"

#include <chrono>

namespace hopstone {
namespace {

class SystemClock final : public Clock {
public:
    [[nodiscard]] Timestamp now() const override {
        return std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
    }

    [[nodiscard]] Day local_day(Timestamp time) const override {
        const std::chrono::seconds local{time + engine::utc_offset(static_cast<std::time_t>(time))};
        return static_cast<Day>(std::chrono::floor<std::chrono::days>(local).count());
    }
};

} // namespace

const Clock& system_clock() {
    static const SystemClock clock;
    return clock;
}

} // namespace hopstone
