#pragma once

#include "engine/audio/mixer.hpp"
#include "engine/platform/subsystem.hpp"

namespace engine {

/// Plays a mixer through the default audio device. With no device there is silence, and if the
/// device is unplugged SDL goes on asking for samples and throws them away.
class Speaker {
public:
    explicit Speaker(Mixer& mixer);
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

private:
    Subsystem audio_;
    std::uint32_t device_ = 0;
};

} // namespace engine
