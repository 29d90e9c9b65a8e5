#include "tests/support/desktop/x_desktop.hpp"

#include <chrono>
#include <thread>

// Last, since it defines common words as macros.
#include <X11/Xlib.h>
#include <X11/extensions/XTest.h>

namespace hopstone::testing {

void sleep_ms(double ms) {
    std::this_thread::sleep_for(std::chrono::duration<double, std::milli>(ms));
}

double clock_ms() {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

struct XDesktop::Connection {
    std::unique_ptr<Display, int (*)(Display*)> owner;
    Display* display = owner.get();
    Window game = 0;
    Window other = 0;

    [[nodiscard]] Window root() const { return XDefaultRootWindow(display); }

    [[nodiscard]] Window focused() const {
        Window window = 0;
        int revert = 0;
        XGetInputFocus(display, &window, &revert);
        return window;
    }

    [[nodiscard]] bool has_property(Window window, const std::string& name) const {
        int count = 0;
        const std::unique_ptr<Atom, int (*)(void*)> atoms(XListProperties(display, window, &count), &XFree);
        return std::count(atoms.get(), atoms.get() + count, XInternAtom(display, name.c_str(), False)) > 0;
    }

    /// As a task bar asks for it.
    void activate(Window window) const {
        XEvent request{};
        request.xclient = {
            ClientMessage, 0, True, display, window, XInternAtom(display, "_NET_ACTIVE_WINDOW", False), 32, {}};
        request.xclient.data.l[0] = 2;
        await("the focus to move", [&] {
            XSendEvent(display, root(), False, SubstructureRedirectMask | SubstructureNotifyMask, &request);
            XFlush(display);
            sleep_ms(20);
            return focused() == window;
        });
    }
};

XDesktop::XDesktop(const std::string& size)
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", size + "x24", "-nolisten", "tcp", "-noreset"}) {
    await("Xvfb", [this] { return server_.out().ends_with('\n') || !server_.running(); });
    name_ = ':' + server_.out().substr(0, server_.out().find('\n'));
    Display* const display = server_.running() ? XOpenDisplay(name_.c_str()) : nullptr;
    if (display == nullptr) {
        throw std::runtime_error("Xvfb did not start: " + server_.err());
    }
    x_ = std::make_unique<Connection>(Connection{{display, &XCloseDisplay}});
    // A window may close between one question about it and the next.
    XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });

    // It runs the command once it is ready to manage windows.
    manager_.emplace(Strings{"openbox", "--sm-disable", "--startup", "echo ready"}, Strings{variable()});
    await("openbox", [this] { return manager_->out().find("ready") != std::string::npos; });
    x_->other = XCreateSimpleWindow(display, x_->root(), 0, 0, 100, 100, 0, 0, 0);
}

XDesktop::~XDesktop() = default;

void XDesktop::find_game() {
    await("the game's window", [this] {
        x_->game = x_->focused();
        return x_->game > PointerRoot && x_->has_property(x_->game, "_NET_WM_PID");
    });
    point_at(20, 260);
}

void XDesktop::send(const std::string& button, bool down) {
    if (button.starts_with("mouse_")) {
        XTestFakeButtonEvent(x_->display, button == "mouse_left" ? Button1 : Button3, down ? True : False, 0);
    } else {
        XTestFakeKeyEvent(x_->display, XKeysymToKeycode(x_->display, XStringToKeysym(button.c_str())),
                          down ? True : False, 0);
    }
    XSync(x_->display, False);
}

void XDesktop::press(const std::string& button) {
    send(button, true);
}

void XDesktop::release(const std::string& button) {
    send(button, false);
}

void XDesktop::hold(const std::string& button, double ms) {
    const double pressed = clock_ms();
    press(button);
    sleep_ms(pressed + ms - clock_ms());
    release(button);
}

void XDesktop::send_key(const std::string& key, bool down) {
    XEvent event{};
    event.xkey.type = down ? KeyPress : KeyRelease;
    event.xkey.window = x_->game;
    event.xkey.keycode = XKeysymToKeycode(x_->display, XStringToKeysym(key.c_str()));
    XSendEvent(x_->display, x_->game, False, 0, &event);
    XSync(x_->display, False);
}

void XDesktop::set_layout(const Strings& layout) const {
    Strings command{"setxkbmap"};
    command.insert(command.end(), layout.begin(), layout.end());
    if (Process setter(command, {variable()}); setter.wait() != 0) {
        throw std::runtime_error("cannot set the layout: " + setter.err());
    }
}

void XDesktop::toggle_fullscreen() {
    constexpr long toggle = 2;
    XEvent request{};
    request.xclient = {
        ClientMessage, 0, True, x_->display, x_->game, XInternAtom(x_->display, "_NET_WM_STATE", False), 32, {}};
    request.xclient.data.l[0] = toggle;
    request.xclient.data.l[1] = static_cast<long>(XInternAtom(x_->display, "_NET_WM_STATE_FULLSCREEN", False));
    XSendEvent(x_->display, x_->root(), False, SubstructureRedirectMask | SubstructureNotifyMask, &request);
    XSync(x_->display, False);
}

void XDesktop::point_at(int x, int y) {
    Window child = 0;
    XTranslateCoordinates(x_->display, x_->game, x_->root(), x, y, &x, &y, &child);
    XTestFakeMotionEvent(x_->display, -1, x, y, 0);
    XSync(x_->display, False);
}

void XDesktop::focus_another_window() {
    XMapWindow(x_->display, x_->other);
    x_->activate(x_->other);
}

void XDesktop::focus_game() {
    x_->activate(x_->game);
}

void XDesktop::minimise_game() {
    XIconifyWindow(x_->display, x_->game, 0);
    await("the window to go", [this] {
        XWindowAttributes window{};
        XGetWindowAttributes(x_->display, x_->game, &window);
        return window.map_state != IsViewable;
    });
}

std::array<int, 2> XDesktop::game_size() const {
    XWindowAttributes window{};
    XGetWindowAttributes(x_->display, x_->game, &window);
    return {window.width, window.height};
}

bool XDesktop::has_input_method() const {
    return x_->has_property(x_->root(), "XIM_SERVERS");
}

bool XDesktop::game_has_property(const std::string& name) const {
    return x_->has_property(x_->game, name);
}

} // namespace hopstone::testing
