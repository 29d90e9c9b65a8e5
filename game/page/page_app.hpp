#pragma once

#include "engine/core/stick.hpp"
#include "engine/gl/renderer.hpp"
#include "game/page/page_host.hpp"
#include "game/screens/game.hpp"

namespace hopstone {

/// Puts a game in a page's canvas. The page's script owns the loop, the input, the sound and the storage.
class PageApp {
public:
    /// A WebGL 2 context must be current.
    explicit PageApp(const emscripten::val& script);

    void resize(double width, double height);
    /// At once, so that whatever it asks of the browser counts as the player's own doing.
    void handle(const emscripten::val& event);
    void lean_stick(double x, double y, double time);
    void follow_link(const std::string& link) { game_.follow_link(link); }

    /// Moves the game on, gives its jobs a little time, and draws if asked to and if there is need.
    /// Returns whether it drew.
    bool frame(bool draws);
    /// Does every job that writes a file, since no more frames may come.
    void finish_saving();
    /// Interleaved left and right, valid until the next call.
    emscripten::val sound(std::size_t frames);

    /// What the page must follow: the settings that are its to apply, and where text is being typed.
    [[nodiscard]] emscripten::val wishes();

    /// Shows a line of the language files as a notice.
    void tell(const std::string& key);
    void note_fullscreen(bool fullscreen);
    void note_new_font();
    /// Call once a lost context has been restored.
    void renew_graphics();

private:
    bool work_a_slice();

    std::size_t turn_ = 0;
    PageHost page_;
    Game game_;
    std::unique_ptr<engine::Renderer> renderer_;
    engine::Stick stick_;
    std::vector<float> samples_;
};

} // namespace hopstone
