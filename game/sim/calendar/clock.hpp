#pragma once

#include "game/sim/calendar/calendar.hpp"

namespace hopstone {

/// The date and the time zone. Only a shell or a server makes one, and hands it to what needs it.
class Clock {
public:
    virtual ~Clock() = default;

    // Any thread may ask.
    [[nodiscard]] virtual Timestamp now() const = 0;
    [[nodiscard]] virtual Day local_day(Timestamp time) const = 0;

    [[nodiscard]] Day today() const { return local_day(now()); }
};

/// The real time, in the machine's time zone.
const Clock& system_clock();

} // namespace hopstone
