#include "game/shell/desktop/window_sync.hpp"

#include <glm/common.hpp>

namespace hopstone {
namespace {

/// A change this soon after the game's own request is the answer to it.
constexpr double answering_ms = 500;

} // namespace

void WindowSync::follow_game(double now) {
    const Settings& settings = game_.preferences().settings();
    if (fullscreen_asked_ != settings.fullscreen) {
        fullscreen_asked_ = settings.fullscreen;
        asked_at_ = settings.fullscreen != fullscreen_seen_ ? now : asked_at_;
        window_.set_fullscreen(settings.fullscreen);
    }
    if (vsync_asked_ != settings.vsync) {
        vsync_asked_ = settings.vsync;
        vsync_ = window_.set_vsync(settings.vsync) && settings.vsync;
    }
    // A gamepad's input does not keep the screen awake.
    if (in_play_ != game_.is_in_play()) {
        in_play_ = game_.is_in_play();
        engine::allow_screensaver(!in_play_);
    }
    const std::optional<engine::Typing> typing = game_.typing();
    if (typing.has_value() != caret_.has_value()) {
        engine::accept_text(typing.has_value());
    }
    if (typing && typing->caret != caret_) {
        window_.place_caret(typing->caret);
    }
    caret_ = typing ? std::optional(typing->caret) : std::nullopt;
}

void WindowSync::follow_window(double now) {
    const bool fullscreen = window_.fullscreen();
    if (fullscreen_seen_ == fullscreen) {
        return;
    }
    fullscreen_seen_ = fullscreen;
    if (!asked_at_ || now - *asked_at_ > answering_ms) {
        game_.preferences().change([=](Settings& settings) { settings.fullscreen = fullscreen; });
    } else if (fullscreen == fullscreen_asked_) {
        asked_at_.reset();
    }
}

void WindowSync::keep_size(Vec2 least) {
    if (window_.floating()) {
        game_.preferences().change([size = glm::max(window_.size(), least)](Settings& settings) {
            settings.window_width = static_cast<int>(size.x);
            settings.window_height = static_cast<int>(size.y);
        });
    }
}

} // namespace hopstone
