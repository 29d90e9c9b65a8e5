#pragma once

#include "game/sim/runs/replay_file.hpp"
#include "tests/support/desktop/live_game.hpp"

namespace hopstone::bench {

inline double peak_megabytes(const testing::Process& process) {
    const std::string status = testing::contents_of("/proc/" + std::to_string(process.id()) + "/status");
    return std::stod(status.substr(status.find("VmHWM:") + 6)) / 1024;
}

/// Some seconds of a replay at 1280×720, from three platforms into a land. Returns the log's exit event.
inline testing::Json watch_in_land(testing::XDesktop& desktop, const Replay& replay, LandId land, int seconds) {
    const testing::Scratch data;
    save_replay(replay, data / "run.hopreplay");
    const int first = std::ranges::find(replay.jumping().pieces, land, &Piece::land)->stretch;
    testing::LiveGame game(desktop, data.path(), {"replay", data / "run.hopreplay", "--size", "1280x720"});
    for (int jump = 0; jump < first + 3; ++jump) {
        desktop.hold("Right", 1);
    }
    testing::sleep_ms(1000 * seconds);
    return game.quit();
}

} // namespace hopstone::bench
