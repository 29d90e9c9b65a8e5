#pragma once

#include "engine/core/math.hpp"
#include "engine/platform/system.hpp"

#include <memory>
#include <span>
#include <string>

struct SDL_Window;

namespace engine {

/// A resizable window with a current OpenGL 3.3 core context.
class Window {
public:
    /// It is made smaller than `size` if the screen is.
    /// Throws std::runtime_error, in words for a player, if there is no display or no such OpenGL.
    Window(const std::string& title, Vec2 size, Vec2 least_size);

    /// In the desktop's units, which a dense screen divides into several pixels.
    [[nodiscard]] Vec2 size() const;
    [[nodiscard]] Vec2 pixels() const;
    /// The middle of one of the desktop's units.
    [[nodiscard]] Vec2 to_pixels(int x, int y) const { return Vec2{x + 0.5, y + 0.5} * pixels() / size(); }
    [[nodiscard]] bool visible() const;
    /// True also if the window manager, and not the game, made the window full screen.
    [[nodiscard]] bool fullscreen() const;
    /// Neither maximised nor full screen.
    [[nodiscard]] bool floating() const;
    /// 0 if it is not known.
    [[nodiscard]] int refresh_rate() const;
    [[nodiscard]] SDL_Window* handle() const { return window_.get(); }

    void set_fullscreen(bool fullscreen);
    /// Returns whether the driver agreed.
    bool set_vsync(bool vsync);
    void set_icon(std::span<std::uint8_t> rgba, int width);
    /// An input method puts its candidates beside this, which is in pixels.
    void place_caret(const Bounds& caret) const;
    void swap();

private:
    void fit_to_screen(Vec2 least_size);

    Subsystem video_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
    std::unique_ptr<void, void (*)(void*)> context_;
};

// These need a Window to exist.
/// Such as "x11".
std::string video_driver();
void allow_screensaver(bool allow);
std::string clipboard_text();
/// Returns whether the system took it.
bool set_clipboard_text(const std::string& text);
/// Off except while something is typed, since an input method can swallow Space.
void accept_text(bool accept);

} // namespace engine
