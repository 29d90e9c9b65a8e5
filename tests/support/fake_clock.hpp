#pragma once

#include "game/sim/calendar/clock.hpp"

#include <atomic>

namespace hopstone::testing {

inline constexpr Timestamp hour = 3600;
/// Noon in UTC on Wednesday 2027-03-10.
inline constexpr Day test_day = 20887;
inline constexpr Timestamp test_time = (Timestamp{test_day} * 24 + 12) * hour;

/// A clock that moves only when a test moves it.
class FakeClock final : public Clock {
public:
    [[nodiscard]] Timestamp now() const override { return time; }
    [[nodiscard]] Day local_day(Timestamp at) const override {
        return static_cast<Day>((at + utc_offset) / (24 * hour));
    }

    std::atomic<Timestamp> time = test_time;
    std::atomic<Timestamp> utc_offset = 0;
};

/// Stands at `test_time`.
inline const Clock& test_clock() {
    static const FakeClock clock;
    return clock;
}

} // namespace hopstone::testing
