#include "game/sim/calendar/clock.hpp"

#include "engine/os/os.hpp"

#include <chrono>

namespace hopstone {
namespace {

class SystemClock final : public Clock {
public:
    [[nodiscard]] Timestamp now() const override {
        return std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
    }

    [[nodiscard]] Day local_day(Timestamp time) const override {
        const std::tm local = engine::local_time(static_cast<std::time_t>(time));
        return day_of({local.tm_year + 1900, local.tm_mon + 1, local.tm_mday}).value_or(0);
    }
};

} // namespace

const Clock& system_clock() {
    static const SystemClock clock;
    return clock;
}

} // namespace hopstone
