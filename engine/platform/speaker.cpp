#include "engine/platform/speaker.hpp"

#include <SDL.h>

namespace engine {

Speaker::Speaker(Mixer& mixer) : audio_(SDL_INIT_AUDIO) {
    SDL_AudioSpec wanted{};
    wanted.freq = sample_rate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 2;
    // 12 ms: players time the charge by its tone.
    wanted.samples = 512;
    wanted.userdata = &mixer;
    wanted.callback = [](void* source, Uint8* bytes, int size) {
        static_cast<Mixer*>(source)->render(
            {reinterpret_cast<float*>(bytes), static_cast<std::size_t>(size) / sizeof(float)});
    };
    device_ = audio_ ? SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0) : 0;
    if (device_ != 0) {
        SDL_PauseAudioDevice(device_, 0);
    }
}

Speaker::~Speaker() {
    if (device_ != 0) {
        SDL_CloseAudioDevice(device_);
    }
}

} // namespace engine
