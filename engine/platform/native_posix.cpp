#include "engine/platform/native.hpp"

#include <SDL.h>
#include <SDL_syswm.h>
#include <algorithm>
#include <array>
#include <memory>

namespace engine {
namespace {

/// Nothing, unless the window is on X11.
std::optional<std::pair<Display*, ::Window>> x11_window(SDL_Window* window) {
    SDL_SysWMinfo info{};
    SDL_VERSION(&info.version);
    if (SDL_GetWindowWMInfo(window, &info) == SDL_FALSE || info.subsystem != SDL_SYSWM_X11) {
        return std::nullopt;
    }
    return std::pair{info.info.x11.display, info.info.x11.window};
}

} // namespace

// sdl2-compat numbers its releases from 2.30.50, and SDL3 reads input through XInput2.
bool gives_stamps() {
    SDL_version version{};
    SDL_GetVersion(&version);
    const bool is_sdl3 = version.patch >= 50;
    return !is_sdl3 && std::string_view(SDL_GetCurrentVideoDriver()) == "x11";
}

std::optional<Stamp> stamp_in(const SDL_Event& event) {
    const XEvent& raw = event.syswm.msg->msg.x11.event;
    // An event that another program sent has whatever time that program chose.
    if (raw.xany.send_event != 0) {
        return std::nullopt;
    }
    if (raw.type == KeyPress || raw.type == KeyRelease) {
        return Stamp{{}, raw.type == KeyPress, static_cast<std::uint32_t>(raw.xkey.time)};
    }
    const bool is_click = raw.type == ButtonPress || raw.type == ButtonRelease;
    if (is_click && (raw.xbutton.button == Button1 || raw.xbutton.button == Button3)) {
        return Stamp{raw.xbutton.button == Button1 ? pointer_button : "mouse_right", raw.type == ButtonPress,
                     static_cast<std::uint32_t>(raw.xbutton.time)};
    }
    return std::nullopt;
}

KeySet keys_down(SDL_Window* window) {
    std::array<char, 32> bits{};
    if (const auto x11 = x11_window(window)) {
        XQueryKeymap(x11->first, bits.data());
    }
    KeySet keys;
    for (std::size_t key = 0; key < keys.size(); ++key) {
        keys[key] = ((static_cast<unsigned char>(bits.at(key / 8)) >> (key % 8)) & 1) != 0;
    }
    return keys;
}

std::optional<bool> is_shown_fullscreen(SDL_Window* window) {
    const auto x11 = x11_window(window);
    if (!x11) {
        return std::nullopt;
    }
    const auto [display, id] = *x11;
    Atom type = 0;
    int format = 0;
    unsigned long count = 0;
    unsigned long unread = 0;
    unsigned char* bytes = nullptr;
    XGetWindowProperty(display, id, XInternAtom(display, "_NET_WM_STATE", False), 0, 64, False, XA_ATOM, &type, &format,
                       &count, &unread, &bytes);
    const std::unique_ptr<Atom, int (*)(void*)> states(reinterpret_cast<Atom*>(bytes), &XFree);
    return std::count(states.get(), states.get() + count, XInternAtom(display, "_NET_WM_STATE_FULLSCREEN", False)) > 0;
}

} // namespace engine
