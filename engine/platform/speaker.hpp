#pragma once

#include "engine/audio/mixer.hpp"
#include "engine/platform/system.hpp"

namespace engine {

/// Plays a mixer through the default audio device. With no device there is silence.
class Speaker {
public:
    explicit Speaker(Mixer& mixer);
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    /// Moves to the default device if its own has gone, or if it had none and one is `plugged_in`.
    /// `now` is the wall clock.
    void follow_devices(double now, bool plugged_in);

private:
    void open();
    void close();

    Mixer& mixer_;
    Subsystem audio_;
    std::uint32_t device_ = 0;
    bool wants_device_ = false;
    double next_try_ = 0;
};

} // namespace engine
