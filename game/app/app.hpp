#pragma once

#include "engine/core/frame_pacer.hpp"
#include "engine/gl/renderer.hpp"
#include "engine/platform/event_pump.hpp"
#include "engine/platform/speaker.hpp"
#include "game/app/desktop.hpp"
#include "game/screens/game.hpp"

#include <future>

namespace hopstone {

/// Each stands in for the player's setting.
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

    /// Reads input, moves the game on, and draws if a picture is due. It never sleeps, and returns
    /// how long the caller may before calling again.
    Millis frame();
    /// Call once the player has quit.
    void finish();

private:
    void dispatch(const InputEvent& event);
    void follow_settings();
    void draw_frame(double began);
    void save_screenshot();
    void tell_of_screenshot();
    [[nodiscard]] double frame_interval() const;

    Desktop& desktop_;
    Game& game_;
    WindowOptions options_;
    engine::Window window_;
    engine::EventPump pump_;
    engine::Renderer renderer_;
    std::optional<engine::Speaker> speaker_;
    std::vector<InputEvent> events_;

    engine::FramePacer pacer_;
    bool fullscreen_ = false;
    std::optional<bool> vsync_asked_;
    bool vsync_ = false;
    bool screenshot_wanted_ = false;
    std::shared_future<std::string> screenshot_;

    FrameTimes frame_times_;
    FrameTimes own_times_;
    /// Spent on the game since the last frame, in turns that drew nothing.
    double own_ms_ = 0;
    int most_draw_calls_ = 0;
};

} // namespace hopstone
