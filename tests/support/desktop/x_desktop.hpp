#pragma once

#include "tests/support/process.hpp"

#include <array>
#include <memory>

namespace hopstone::testing {

/// An X server of its own with a window manager, and a hand on its mouse and keyboard.
class XDesktop {
public:
    explicit XDesktop(const std::string& size = "1600x900");
    ~XDesktop();

    /// DISPLAY=…, for a process to be started on it.
    [[nodiscard]] std::string variable() const { return "DISPLAY=" + name_; }

    /// Waits for the game's window to have the focus, and puts the pointer in it.
    void find_game();

    /// "mouse_left", "mouse_right", or a key by X's name for it, such as "space".
    void press(const std::string& button);
    void release(const std::string& button);
    void hold(const std::string& button, double ms);
    void tap(const std::string& button) { hold(button, 30); }
    /// As another program would send it, with no time of the server's.
    void send_key(const std::string& key, bool down);
    /// As setxkbmap takes it.
    void set_layout(const Strings& layout) const;
    /// From the corner of the game's window.
    void point_at(int x, int y);

    void focus_another_window();
    void focus_game();
    void minimise_game();
    /// Through the window manager, and not the game.
    void toggle_fullscreen();
    [[nodiscard]] std::array<int, 2> game_size() const;
    [[nodiscard]] bool has_input_method() const;
    [[nodiscard]] bool game_has_property(const std::string& name) const;

private:
    struct Connection;
    void send(const std::string& button, bool down);

    Process server_;
    std::string name_;
    std::unique_ptr<Connection> x_;
    std::optional<Process> manager_;
};

void sleep_ms(double ms);
double clock_ms();

} // namespace hopstone::testing
