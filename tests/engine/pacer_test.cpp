// The pacer in a model of the game's loop, against models of the ways that drivers wait for a display.

#include "engine/core/frame_pacer.hpp"
#include "engine/core/random.hpp"

#include <algorithm>
#include <deque>
#include <gtest/gtest.h>
#include <vector>

namespace engine {
namespace {

enum class Waits : std::uint8_t { in_the_swap, in_the_next_draw, when_two_are_queued, not_at_all };

struct Monitor {
    double hertz;
    int reported;
};

/// Shows one queued frame at each refresh.
class ModelDriver {
public:
    ModelDriver(Waits waits, double period, double phase) : waits_(waits), period_(period), phase_(phase) {}

    /// Each returns the time when the call does.
    [[nodiscard]] double draw(double now) const {
        const std::size_t buffers = waits_ == Waits::in_the_next_draw ? 1 : 2;
        const bool may_wait = waits_ == Waits::in_the_next_draw || waits_ == Waits::when_two_are_queued;
        return (may_wait && shown.size() >= buffers ? std::max(now, shown[shown.size() - buffers]) : now) + 0.3;
    }

    double swap(double now) {
        const double refresh = phase_ + period_ * std::ceil((now - phase_) / period_);
        shown.push_back(shown.empty() ? refresh : std::max(refresh, shown.back() + period_));
        return (waits_ == Waits::in_the_swap ? shown.back() : now) + 0.1;
    }

    std::vector<double> shown;

private:
    Waits waits_;
    double period_;
    double phase_;
};

struct Trial {
    /// When input was read.
    std::vector<double> polls;
    /// From each swap until its frame was shown.
    std::vector<double> queued_for;
};

/// Sleeps overshoot, the game's work varies, and now and then the machine stalls.
Trial run_loop(ModelDriver& driver, const FramePacer::Rates& rates, double duration, Random& random) {
    FramePacer pacer;
    Trial trial;
    for (double now = 0; now < duration;) {
        trial.polls.push_back(now);
        if (!pacer.due(now)) {
            now += random.between(1.05, 1.15);
            continue;
        }
        FramePacer::Timings frame{.began = now};
        frame.drawing = now + random.between(0.15, 0.45) + (random.chance(0.001) ? 25 : 0);
        frame.drawn = driver.draw(frame.drawing);
        trial.polls.push_back(frame.drawn);
        frame.swapping = frame.drawn + random.between(0.2, 0.4);
        now = frame.swapped = driver.swap(frame.swapping);
        trial.queued_for.push_back(driver.shown.back() - frame.swapping);
        pacer.note_frame(frame, rates);
    }
    return trial;
}

double hold_error_at_p95(const Trial& trial, Random& random) {
    const auto read_at = [&](double time) {
        return std::floor(*std::lower_bound(trial.polls.begin(), trial.polls.end(), time));
    };
    std::vector<double> errors;
    for (int hold = 0; hold < 2000; ++hold) {
        const double press = random.between(0, trial.polls.back() - 2000);
        const double length = random.between(100, 1500);
        errors.push_back(std::abs(read_at(press + length) - read_at(press) - length));
    }
    std::sort(errors.begin(), errors.end());
    return errors[errors.size() * 95 / 100];
}

TEST(FramePacer, KeepsHoldsTrueAndOneFrameQueuedWhereverTheDriverWaits) {
    constexpr double duration = 120000;
    Random random(1);
    for (const Monitor screen :
         {Monitor{59.94, 60}, Monitor{59.94, 59}, Monitor{60, 60}, Monitor{75, 75}, Monitor{144, 144}}) {
        for (const Waits waits :
             {Waits::in_the_swap, Waits::in_the_next_draw, Waits::when_two_are_queued, Waits::not_at_all}) {
            for (const double phase : {0.1, 0.4, 0.8}) {
                SCOPED_TRACE(testing::Message()
                             << screen.hertz << " Hz, driver " << static_cast<int>(waits) << ", phase " << phase);
                const double period = 1000 / screen.hertz;
                ModelDriver driver(waits, period, phase * period);
                const Trial trial = run_loop(driver, {.refresh = screen.reported, .vsync = true}, duration, random);
                EXPECT_LE(hold_error_at_p95(trial, random), 2);
                // A frame behind another would wait for most of a second refresh. The rest is a late start.
                EXPECT_LT(*std::max_element(trial.queued_for.begin(), trial.queued_for.end()), period + 2);
                EXPECT_GT(static_cast<double>(driver.shown.size()), 0.99 * duration / period);
            }
        }
    }
}

TEST(FramePacer, KeepsItsCapAndDoesNotHurryAfterAStall) {
    FramePacer pacer;
    const auto frames_between = [&](int from, int to) {
        int frames = 0;
        for (int time = from; time < to; ++time) {
            if (const double now = time; pacer.due(now)) {
                pacer.note_frame({now, now, now, now, now}, {.cap = 144});
                ++frames;
            }
        }
        return frames;
    };
    EXPECT_NEAR(frames_between(0, 1000), 144, 1);
    EXPECT_NEAR(frames_between(6000, 7000), 144, 1);
}

TEST(FramePacer, LosesFewFramesToADriverThatIsMerelySlow) {
    for (const auto& [drawing, swapping] : {std::pair{6.0, 0.0}, std::pair{0.0, 6.0}}) {
        FramePacer pacer;
        int frames = 0;
        for (int time = 0; time < 60000; ++time) {
            if (const double now = time; pacer.due(now)) {
                pacer.note_frame({now, now, now + drawing, now + drawing, now + drawing + swapping},
                                 {.refresh = 60, .vsync = true});
                ++frames;
            }
        }
        EXPECT_NEAR(frames, 3600, 36);
    }
}

} // namespace

} // namespace engine
