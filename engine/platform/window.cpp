#include "engine/platform/window.hpp"

#include "engine/platform/native.hpp"

#include <SDL.h>
#include <glm/common.hpp>
#include <stdexcept>

namespace engine {
namespace {

std::uint32_t video_with_hints() {
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    return SDL_INIT_VIDEO;
}

bool draws_to_nowhere(std::string_view driver) {
    return driver == "offscreen" || driver == "dummy" || driver == "evdev";
}

/// With no display SDL falls back on a driver that draws to nowhere. That must be asked for by name.
void require_display(const Subsystem& video) {
    const std::string_view driver = video ? SDL_GetCurrentVideoDriver() : "";
    const char* asked = SDL_getenv("SDL_VIDEODRIVER");
    const bool was_asked_for = asked != nullptr && driver == asked;
    if (!video || (draws_to_nowhere(driver) && !was_asked_for)) {
        throw std::runtime_error("there is no display to open a window on; start it from a desktop session");
    }
}

/// The part of a display that no panel takes. Nothing if it is not known.
std::optional<Bounds> usable_area(int display) {
    SDL_Rect area{};
    if (draws_to_nowhere(video_driver()) || SDL_GetDisplayUsableBounds(display, &area) != 0 || area.w <= 0) {
        return std::nullopt;
    }
    return Bounds::from_corner({area.x, area.y}, {area.w, area.h});
}

/// It keeps its shape.
Vec2 shrunk_to(Vec2 size, Vec2 room, Vec2 least) {
    return glm::max(glm::floor(size * std::min({1.0, room.x / size.x, room.y / size.y}) + 1e-6), least);
}

void ask_for_opengl(int major, int minor, int profile) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, major);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, minor);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, profile);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
        SDL_GL_SetAttribute(channel, 8);
    }
}

std::string opengl_on_offer(SDL_Window* window) {
    constexpr unsigned gl_version = 0x1f02;
    ask_for_opengl(1, 1, 0);
    const std::unique_ptr<void, void (*)(void*)> context(window != nullptr ? SDL_GL_CreateContext(window) : nullptr,
                                                         &SDL_GL_DeleteContext);
    if (!context) {
        return std::string("none (") + SDL_GetError() + ")";
    }
    const auto get_string = reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
    return get_string(gl_version);
}

} // namespace

Window::Window(const std::string& title, Vec2 size, Vec2 least_size)
    : video_(video_with_hints()), window_(nullptr, &SDL_DestroyWindow), context_(nullptr, &SDL_GL_DeleteContext) {
    require_display(video_);
    ask_for_opengl(3, 3, SDL_GL_CONTEXT_PROFILE_CORE);
    if (const auto area = usable_area(0)) {
        size = shrunk_to(size, area->size(), least_size);
    }
    window_.reset(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                   static_cast<int>(size.x), static_cast<int>(size.y),
                                   SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
    context_.reset(window_ ? SDL_GL_CreateContext(window_.get()) : nullptr);
    if (!context_) {
        throw std::runtime_error("OpenGL 3.3 is needed, but the graphics driver offers " +
                                 opengl_on_offer(window_.get()));
    }
    SDL_SetWindowMinimumSize(window_.get(), static_cast<int>(least_size.x), static_cast<int>(least_size.y));
    fit_to_screen(least_size);
    accept_text(false);
}

// The frame's size, and the display, are known only once the window is shown.
void Window::fit_to_screen(Vec2 least_size) {
    SDL_PumpEvents();
    const auto area = usable_area(SDL_GetWindowDisplayIndex(window_.get()));
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;
    SDL_GetWindowBordersSize(window_.get(), &top, &left, &bottom, &right);
    if (!area) {
        return;
    }
    const Bounds room{area->min + Vec2{left, top}, area->max - Vec2{right, bottom}};
    if (const Vec2 fitted = shrunk_to(size(), room.size(), least_size); fitted != size()) {
        const Vec2 corner = room.centre() - fitted / 2.0;
        SDL_SetWindowSize(window_.get(), static_cast<int>(fitted.x), static_cast<int>(fitted.y));
        SDL_SetWindowPosition(window_.get(), static_cast<int>(corner.x), static_cast<int>(corner.y));
    }
}

Vec2 Window::size() const {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window_.get(), &width, &height);
    return {std::max(width, 1), std::max(height, 1)};
}

Vec2 Window::pixels() const {
    int width = 0;
    int height = 0;
    SDL_GL_GetDrawableSize(window_.get(), &width, &height);
    return {std::max(width, 1), std::max(height, 1)};
}

bool Window::visible() const {
    return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) == 0;
}

bool Window::fullscreen() const {
    return is_shown_fullscreen(window_.get())
        .value_or((SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0);
}

bool Window::floating() const {
    return !fullscreen() && (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MAXIMIZED | SDL_WINDOW_FULLSCREEN)) == 0;
}

int Window::refresh_rate() const {
    SDL_DisplayMode mode{};
    return SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode) == 0 ? mode.refresh_rate : 0;
}

void Window::set_fullscreen(bool fullscreen) {
    SDL_SetWindowFullscreen(window_.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool Window::set_vsync(bool vsync) {
    return SDL_GL_MakeCurrent(window_.get(), context_.get()) == 0 && SDL_GL_SetSwapInterval(vsync ? 1 : 0) == 0;
}

void Window::set_icon(std::span<std::uint8_t> rgba, int width) {
    const int height = static_cast<int>(rgba.size()) / (4 * width);
    const std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)> icon(
        SDL_CreateRGBSurfaceWithFormatFrom(rgba.data(), width, height, 32, 4 * width, SDL_PIXELFORMAT_RGBA32),
        &SDL_FreeSurface);
    SDL_SetWindowIcon(window_.get(), icon.get());
}

void Window::place_caret(const Bounds& caret) const {
    const Vec2 corner = caret.min * size() / pixels();
    const Vec2 extent = caret.size() * size() / pixels();
    SDL_Rect area{static_cast<int>(corner.x), static_cast<int>(corner.y), static_cast<int>(extent.x),
                  static_cast<int>(extent.y)};
    SDL_SetTextInputRect(&area);
}

void Window::swap() {
    SDL_GL_SwapWindow(window_.get());
}

std::string video_driver() {
    return SDL_GetCurrentVideoDriver();
}

void allow_screensaver(bool allow) {
    if (allow) {
        SDL_EnableScreenSaver();
    } else {
        SDL_DisableScreenSaver();
    }
}

std::string clipboard_text() {
    const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), &SDL_free);
    return text ? text.get() : "";
}

bool set_clipboard_text(const std::string& text) {
    return SDL_SetClipboardText(text.c_str()) == 0;
}

void accept_text(bool accept) {
    if (accept) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
}

} // namespace engine
