#include "engine/core/frame_pacer.hpp"

#include <algorithm>
#include <cmath>

namespace engine {
namespace {

constexpr int usual_refresh_rate = 60;
/// How long before the display a swap should come: a frame can start a millisecond late.
constexpr double slack = 1.6;
/// A call that takes longer than this is taken to have waited.
constexpr double noticeable_wait = 3;
constexpr int long_swaps_to_be_sure = 2;
/// The most that the estimate of work grows in a frame, so that one stall is not taken for the usual work.
constexpr double fastest_rise = 0.3;

/// A "60 Hz" display may run at 59.94, which Windows reports as 59. Frames that come even a little
/// too fast pile up, so this errs on the slow side.
double longest_period(int reported) {
    const bool was_rounded_down = (reported + 1) % 12 == 0;
    return 1001.1 / (was_rounded_down ? reported + 1 : reported);
}

} // namespace

void FramePacer::note_frame(const Timings& frame, const Rates& rates) {
    const int refresh = rates.refresh > 0 ? rates.refresh : usual_refresh_rate;
    const double wanted = 1000.0 / (rates.cap > 0 ? rates.cap : refresh);
    const double period = longest_period(refresh);
    const double interval = rates.vsync ? std::max(rates.cap > 0 ? wanted : 0, period) : wanted;

    // An even beat, with no hurry to make up for frames that are lost.
    next_ += interval;
    if (rates.vsync) {
        follow_display(frame, period, interval);
    } else {
        next_ = std::max(next_, frame.began + interval / 2);
    }
}

void FramePacer::follow_display(const Timings& frame, double period, double interval) {
    allowance_ = std::min(allowance_ + period / 200, 3 * period);
    work_ = std::clamp(frame.swapping - frame.began, work_ * 0.98, work_ + fastest_rise);
    const bool swap_waited = frame.swapped - frame.swapping > noticeable_wait;
    if (long_swaps_ < long_swaps_to_be_sure) {
        long_swaps_ = swap_waited ? long_swaps_ + 1 : 0;
    }

    if (frame.drawn - frame.drawing > noticeable_wait && allowance_ >= period) {
        // Frames are queued. Leaving one out lets the display catch up.
        next_ += period;
        allowance_ -= period;
        long_swaps_ = 0;
    }
    if (long_swaps_ < long_swaps_to_be_sure) {
        // A frame that followed a late one too closely would queue behind it.
        next_ = std::max(next_, frame.swapping - work_ + interval - slack);
    } else {
        next_ += period * std::max(std::ceil((frame.swapped - next_) / period), 0.0);
        // Such a swap ends just as the display refreshes, which gives the beat.
        const double error = std::remainder(frame.swapped - slack - work_ - next_, period);
        const double shift = std::clamp(error, -allowance_, allowance_);
        next_ += shift;
        allowance_ -= std::abs(shift);
    }
}

} // namespace engine
