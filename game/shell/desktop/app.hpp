#pragma once

#include "engine/core/frame_pacer.hpp"
#include "engine/gl/renderer.hpp"
#include "engine/platform/event_pump.hpp"
#include "engine/platform/speaker.hpp"
#include "game/shell/desktop/desktop.hpp"
#include "game/shell/desktop/window_sync.hpp"
#include "game/shell/game.hpp"

namespace hopstone {

/// Options that stand in for the player's settings.
struct WindowOptions {
    std::optional<Vec2> size;
    std::optional<int> max_fps;
};

/// Puts a game in a window. The loop belongs to whoever calls frame().
class App {
public:
    /// Throws std::runtime_error if there is no display or no suitable OpenGL.
    App(Desktop& desktop, Game& game, const WindowOptions& options);
    App(const App&) = delete;
    App& operator=(const App&) = delete;
    ~App();

    /// Reads input, moves the game on, and draws if a picture is due. It never waits for more than a
    /// millisecond, and returns how long the caller may before calling again.
    Millis frame();
    /// Call once the player has quit.
    void finish();

private:
    void dispatch(const InputEvent& event, double now);
    void move_on(std::span<const InputEvent> events, double now);
    void draw_frame(double began);
    /// Saves the frame that was just drawn in the player's folder, and says where.
    void save_screenshot();
    void show_frame();

    Desktop& desktop_;
    Game& game_;
    WindowOptions options_;
    engine::Window window_;
    WindowSync window_sync_;
    engine::EventPump pump_;
    engine::Renderer renderer_;
    bool wants_screenshot_ = false;
    engine::Callback saving_screenshot_;
    std::optional<engine::Speaker> speaker_;

    double updated_at_ = 0;
    /// When there was last input, or something to draw or to load.
    double busy_at_ = 0;
    double button_moved_at_ = 0;
    engine::FramePacer pacer_;
    engine::FramePacer::Timings timings_;
    /// Set while the driver works on a frame. Input is read meanwhile, since a software renderer takes long.
    std::optional<engine::Fence> unfinished_;

    FrameTimes frame_times_;
    FrameTimes own_times_;
    /// The time spent on the game since the last frame, in turns that drew nothing.
    double own_ms_ = 0;
    int most_draw_calls_ = 0;
};

} // namespace hopstone
