#pragma once

#include "engine/gl/renderer.hpp"
#include "engine/platform/window.hpp"

#include <cstdlib>

namespace hopstone::testing {

/// Has SDL draw and play to nowhere. Call it before any window is made.
inline void go_offscreen() {
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
}

/// The real renderer with no display.
class Offscreen {
public:
    explicit Offscreen(engine::Vec2 pixels) : pixels_(pixels), window_((go_offscreen(), ""), pixels, pixels) {}

    template <typename Paint> engine::Image picture(Paint paint) {
        renderer_.build(pixels_, paint);
        renderer_.draw();
        return renderer_.capture();
    }

private:
    engine::Vec2 pixels_;
    engine::Window window_;
    engine::Renderer renderer_{ASSETS_DIR};
};

inline engine::Colour pixel_of(const engine::Image& image, int x, int y) {
    const auto channel = [&](int index) {
        const int place = 4 * (y * image.width + x) + index;
        return image.rgba.at(static_cast<std::size_t>(place)) / 255.0;
    };
    return {channel(0), channel(1), channel(2)};
}

} // namespace hopstone::testing
