// The mixer that renders the page's sound on the browser's audio thread. processor.js calls it.

#include "engine/audio/mixer.hpp"

#include <emscripten/emscripten.h>

namespace {

using Command = engine::Mixer::Command;
static_assert(std::is_trivially_copyable_v<Command>, "commands come from the game as bytes");

struct Worklet {
    engine::Mixer mixer;
    std::vector<Command> commands;
    std::vector<float> samples;
};

Worklet& worklet() {
    static Worklet only;
    return only;
}

} // namespace

extern "C" {

/// Where the script is to write this many bytes of commands, before it calls give_commands().
EMSCRIPTEN_KEEPALIVE void* room_for_commands(std::size_t bytes) {
    worklet().commands.resize(bytes / sizeof(Command));
    return worklet().commands.data();
}

EMSCRIPTEN_KEEPALIVE void give_commands() {
    for (const Command& command : worklet().commands) {
        worklet().mixer.give(command);
    }
}

/// Interleaved left and right, valid until the next call.
EMSCRIPTEN_KEEPALIVE const float* render(double clock, std::size_t frames) {
    worklet().samples.resize(2 * frames);
    worklet().mixer.set_clock(clock);
    worklet().mixer.render(worklet().samples);
    return worklet().samples.data();
}
}
