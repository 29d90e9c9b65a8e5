#include "engine/platform/window.hpp"

#include <SDL.h>

#include <stdexcept>

namespace engine {
namespace {

std::uint32_t video_with_hints() {
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    return SDL_INIT_VIDEO;
}

/// With no display SDL falls back on a driver that draws to nowhere. That must be asked for by name.
void require_display(const Subsystem& video) {
    const std::string_view driver = video ? SDL_GetCurrentVideoDriver() : "";
    const char* asked = SDL_getenv("SDL_VIDEODRIVER");
    const bool unseen = driver == "offscreen" || driver == "dummy" || driver == "evdev";
    if (!video || (unseen && (asked == nullptr || driver != asked))) {
        throw std::runtime_error("there is no display to open a window on; start it from a desktop session");
    }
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
    window_.reset(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                   static_cast<int>(size.x), static_cast<int>(size.y),
                                   SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
    context_.reset(window_ ? SDL_GL_CreateContext(window_.get()) : nullptr);
    if (!context_) {
        throw std::runtime_error("OpenGL 3.3 is needed, but the graphics driver offers " +
                                 opengl_on_offer(window_.get()));
    }
    SDL_SetWindowMinimumSize(window_.get(), static_cast<int>(least_size.x), static_cast<int>(least_size.y));
    accept_text(false);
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

bool Window::floating() const {
    return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MAXIMIZED | SDL_WINDOW_FULLSCREEN)) == 0;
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

void Window::swap() {
    SDL_GL_SwapWindow(window_.get());
}

std::string clipboard_text() {
    const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), &SDL_free);
    return text ? text.get() : "";
}

void set_clipboard_text(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

void accept_text(bool accept) {
    if (accept) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
}

} // namespace engine
