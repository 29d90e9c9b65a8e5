#pragma once

#include "engine/gl/renderer.hpp"
#include "game/shell/game.hpp"

namespace hopstone {

/// Saves pictures of the window in the player's folder, one at a time, and says where.
class Screenshots {
public:
    explicit Screenshots(Game& game) : game_(game) {}

    /// Asks for a picture of the next frame.
    void want();
    /// Call between drawing a frame and showing it.
    void take_if_wanted(const engine::Renderer& renderer);

private:
    Game& game_;
    bool wanted_ = false;
    engine::Callback saving_;
};

} // namespace hopstone
