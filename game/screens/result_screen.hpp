#pragma once

#include "game/records/run_log.hpp"
#include "game/screens/game.hpp"

namespace hopstone {

struct Ending {
    bool new_best = false;
    int best_before = 0;
    std::function<void()> play_again;
    /// How the miss came about, where the card hides the scene that would say so.
    Phrase verdict{};
};

/// Concludes a run whose end has been saved, and shows how it stands.
void open_result(Game& game, RunLog& log, Ending ending);

} // namespace hopstone
