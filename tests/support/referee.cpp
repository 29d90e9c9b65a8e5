#include "tests/support/referee.hpp"

#include "game/sim/rules/launch.hpp"

namespace hopstone::testing {
namespace {

/// Whether some range of `length` within `limits` passes at every `stride`.
template <typename Test> bool has_run(Window limits, Millis stride, Millis length, Test passes) {
    // Any such range holds one of these probes.
    for (Millis probe = limits.first; probe <= limits.last; probe += length) {
        if (passes(probe) && widen(probe, limits, stride, length, passes).length() >= length) {
            return true;
        }
    }
    return false;
}

} // namespace

const World& Referee::after(const Jump& jump) {
    Events events;
    const auto steps = static_cast<std::size_t>(launch_step(waiting_.front(), jump) - waiting_.front().tick);
    while (waiting_.size() <= steps) {
        step(waiting_.emplace_back(waiting_.back()), {.charging = true}, events);
    }
    flown_ = waiting_[steps];
    if (flight_ == Flight::coasting) {
        fly(flown_, command_for(flown_, jump), events);
        return flown_;
    }
    do {
        step(flown_, command_for(flown_, jump), events);
    } while (flown_.phase() == Phase::flying);
    return flown_;
}

bool Referee::lands(const Jump& jump) {
    const World& end = after(jump);
    const bool counts = target_ ? end.platform() == *target_ : end.platform() > waiting_.front().platform();
    return end.phase() == Phase::ready && counts;
}

bool Referee::lands_throughout(Millis wait, const Window& window) {
    for (Millis hold = window.first; hold <= window.last; ++hold) {
        if (!lands({wait, hold})) {
            return false;
        }
    }
    return true;
}

bool Referee::fair(bool timed) {
    const auto open_at = [this](Millis wait) {
        return has_run({0, 1500}, 1, 100, [&](Millis hold) { return lands({wait, hold}); });
    };
    return timed ? has_run({0, 4150}, 50, 150, open_at) : open_at(0);
}

} // namespace hopstone::testing
