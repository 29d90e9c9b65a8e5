#include "engine/platform/speaker.hpp"

#include <SDL.h>
#include <utility>

namespace engine {

Speaker::Speaker(Mixer& mixer) : mixer_(mixer), audio_(SDL_INIT_AUDIO) {
    open();
}

Speaker::~Speaker() {
    close();
}

void Speaker::follow_devices(double now, bool plugged_in) {
    // A device that keeps failing is not tried in every frame.
    constexpr double ms_between_tries = 1000;
    const bool has_gone = device_ != 0 && SDL_GetAudioDeviceStatus(device_) == SDL_AUDIO_STOPPED;
    wants_device_ = wants_device_ || has_gone || (plugged_in && device_ == 0);
    if (wants_device_ && now >= next_try_) {
        wants_device_ = false;
        next_try_ = now + ms_between_tries;
        close();
        open();
    }
}

void Speaker::open() {
    SDL_AudioSpec wanted{};
    wanted.freq = sample_rate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 2;
    // 12 ms: players time the charge by its tone.
    wanted.samples = 512;
    wanted.userdata = &mixer_;
    wanted.callback = [](void* source, Uint8* bytes, int size) {
        static_cast<Mixer*>(source)->render(
            {reinterpret_cast<float*>(bytes), static_cast<std::size_t>(size) / sizeof(float)});
    };
    device_ = audio_ ? SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0) : 0;
    if (device_ != 0) {
        SDL_PauseAudioDevice(device_, 0);
    }
}

void Speaker::close() {
    if (device_ != 0) {
        SDL_CloseAudioDevice(std::exchange(device_, 0));
    }
}

} // namespace engine
