#pragma once

namespace engine {

/// Says when to draw. With vsync, a driver may wait for the display in the swap, in the next frame's
/// drawing, or not until frames have queued up. No input is read during such a wait, so the pacer
/// starts each frame late enough to leave almost none. Times are milliseconds on the wall clock.
class FramePacer {
public:
    struct Rates {
        /// Frames a second, or 0 to follow the display.
        int cap = 0;
        /// As the system reports it, which is in whole numbers, or 0 if it does not know.
        int refresh = 0;
        bool vsync = false;
    };

    /// When a frame reached each of its stages.
    struct Timings {
        double began = 0;
        double drawing = 0;
        double drawn = 0;
        double swapping = 0;
        double swapped = 0;
    };

    [[nodiscard]] bool due(double now) const { return now >= next_; }

    /// Call after each swap.
    void note_frame(const Timings& frame, const Rates& rates);

private:
    void follow_display(const Timings& frame, double period, double interval);

    double next_ = 0;
    /// About the longest that a recent frame took to reach its swap.
    double work_ = 0;
    /// How far the beat may still be shifted. It grows slowly, so a driver that is merely slow costs few frames.
    double allowance_ = 100;
    int long_swaps_ = 0;
};

} // namespace engine
