#pragma once

#include "engine/platform/window.hpp"
#include "game/shell/game.hpp"

namespace hopstone {

/// Keeps a window and the game's settings in agreement, whichever of them changes.
class WindowSync {
public:
    WindowSync(engine::Window& window, Game& game) : window_(window), game_(game) {}

    /// Call after each of the game's updates. `now` is the wall clock.
    void follow_game(double now);
    /// Call when the desktop may have changed the window.
    void follow_window(double now);
    /// Saves the window's size for the next start.
    void keep_size(Vec2 least);

    /// Whether vsync is on, and the driver agreed to it.
    [[nodiscard]] bool vsync() const { return vsync_; }

private:
    engine::Window& window_;
    Game& game_;
    bool fullscreen_asked_ = false;
    /// When the game asked for a change of fullscreen that the desktop has yet to make.
    std::optional<double> asked_at_;
    bool fullscreen_seen_ = false;
    std::optional<bool> vsync_asked_;
    bool vsync_ = false;
    bool in_play_ = false;
    /// Nothing unless text is being typed.
    std::optional<Bounds> caret_;
};

} // namespace hopstone
