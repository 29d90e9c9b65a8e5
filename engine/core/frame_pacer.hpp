#pragma once

#include <algorithm>

namespace engine {

/// Says when to draw, since a swap may never block. Times are milliseconds on the wall clock.
class FramePacer {
public:
    [[nodiscard]] bool due(double now) const { return now >= next_; }

    /// Keeps to an even beat, but does not hurry to make up for frames that are lost.
    void begin_frame(double now, double interval) { next_ = std::max(next_ + interval, now + interval / 2); }

    /// A swap that waits for the display reads no input meanwhile, so later frames begin that much later.
    void waited_for_display(double waited, double interval) { next_ += std::clamp(waited - slack, 0.0, interval / 4); }

private:
    static constexpr double slack = 4;
    double next_ = 0;
};

} // namespace engine
