#include "engine/platform/x11_event.hpp"

#include <SDL.h>
#include <SDL_syswm.h>

namespace engine {

std::optional<X11Event> read_x11_event([[maybe_unused]] const SDL_Event& event) {
#ifdef SDL_VIDEO_DRIVER_X11
    using Kind = X11Event::Kind;
    const XEvent& raw = event.syswm.msg->msg.x11.event;
    // An event that another program sent has whatever time that program chose.
    const auto stamp = [&](Time time) {
        return raw.xany.send_event == 0 ? std::optional(static_cast<std::uint32_t>(time)) : std::nullopt;
    };
    switch (raw.type) {
    case KeyPress:
    case KeyRelease:
        return X11Event{raw.type == KeyPress ? Kind::key_press : Kind::key_release, stamp(raw.xkey.time),
                        raw.xkey.keycode % 256};
    case KeymapNotify: {
        X11Event listed{Kind::keys_down, {}};
        for (unsigned key = 8; key < listed.keys_down.size(); ++key) {
            listed.keys_down[key] =
                ((static_cast<unsigned char>(raw.xkeymap.key_vector[key / 8]) >> (key % 8)) & 1) != 0;
        }
        return listed;
    }
    case ButtonPress:
    case ButtonRelease:
        return X11Event{raw.type == ButtonPress ? Kind::button_press : Kind::button_release, stamp(raw.xbutton.time),
                        raw.xbutton.button, raw.xbutton.x, raw.xbutton.y};
    case MotionNotify: return X11Event{Kind::other, stamp(raw.xmotion.time)};
    default: break;
    }
#endif
    return std::nullopt;
}

} // namespace engine
