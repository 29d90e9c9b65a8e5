#pragma once

#include "game/shell/game.hpp"

#include <emscripten/val.h>

namespace hopstone {

/// Describes the top screen to the page, which keeps real elements for a screen reader. See page/mirror.js.
class Mirror {
public:
    /// A Mirrored, as page/game.d.ts has it, or undefined if nothing has changed since the last.
    emscripten::val take_change(const Game& game);

private:
    struct State {
        int stack_revision = 0;
        int menu_revision = 0;
        std::string focus;
        bool takes_jumps = false;

        bool operator==(const State&) const = default;
    };

    State state_;
};

} // namespace hopstone
