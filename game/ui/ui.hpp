#pragma once

#include "engine/core/input.hpp"
#include "engine/ui/screen_stack.hpp"
#include "game/files/settings.hpp"
#include "game/ui/notices.hpp"
#include "game/ui/routes.hpp"
#include "game/view/art/style/page.hpp"
#include "game/view/sound/music.hpp"
#include "game/view/sound/sounds.hpp"

namespace hopstone {

using engine::Device;
using engine::InputEvent;

/// The window and the moment. Game keeps this up to date, and screens only read it.
struct Display {
    /// The wall clock, in milliseconds.
    double now = 0;
    Vec2 pixels{1280, 720};
    engine::Glyphs* glyphs = nullptr;
    /// The device that the player last used.
    Device device = Device::mouse;
    /// Whether the player has seen anything yet.
    bool has_drawn = false;
    /// A page cannot tell whether it has one.
    bool may_have_screen_reader = false;
    bool is_speaking = false;
};

/// The interface that every screen is part of: the open screens, how they look and sound, and the way to any other.
/// It reaches no store, file, job or machine. A screen that needs one of those is handed it by name.
class Ui {
public:
    using OpenRoute = std::function<void(const Route&)>;

    Ui(const Looks& looks, const Settings& settings, const Display& display, Sounds& sounds, Notices& notices,
       OpenRoute open_route)
        : looks_(looks), settings_(settings), display_(display), sounds_(sounds), notices_(notices),
          open_route_(std::move(open_route)) {}

    void go(const Route& route) const { open_route_(route); }
    [[nodiscard]] engine::ScreenStack& screens() { return screens_; }
    [[nodiscard]] const engine::ScreenStack& screens() const { return screens_; }
    /// Null if the top screen has none.
    [[nodiscard]] const engine::Menu* top_menu() const {
        return screens_.top() != nullptr ? screens_.top()->menu() : nullptr;
    }
    /// Works a control of the top screen. No screen may call it.
    void use_control(std::string_view id, engine::ControlUse how);

    [[nodiscard]] bool has_listener() const {
        return settings_.speech || settings_.by_ear || display_.may_have_screen_reader;
    }
    /// For speech or a screen reader, if there is either. The widgets of a screen need not be said.
    void say(std::string_view text);
    [[nodiscard]] std::vector<std::string> take_sayings() { return std::exchange(sayings_, {}); }
    [[nodiscard]] bool is_speaking() const { return display_.is_speaking || !sayings_.empty(); }

    void notify(std::string_view text) { notices_.add(text); }
    void notify_in_passing(std::string_view text) { notices_.add_passing(text); }
    [[nodiscard]] bool has_notice() const { return notices_.is_showing(); }

    /// Closes every screen and opens a match's. The menus that led to it are remembered.
    void begin_match(std::unique_ptr<engine::Screen> match);
    /// Opens the title, and those menus over it again.
    void leave_match();
    /// Call when the title opens.
    void forget_way_back() { way_back_.clear(); }
    /// How many times Back can go up from here, for a page's history.
    [[nodiscard]] std::size_t levels_above_title() const;

    [[nodiscard]] const Looks& looks() const { return looks_; }
    [[nodiscard]] const Words& words() const { return looks_.words; }
    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] const Display& display() const { return display_; }
    [[nodiscard]] Sounds& sounds() { return sounds_; }

    [[nodiscard]] engine::Viewport viewport() const;

    /// A still screen is described and drawn again only after input, or after this.
    void redraw() {
        note_change();
        keep_drawing();
    }
    /// These are its two halves.
    void note_change() { ++changes_; }
    void keep_drawing() { redraw_asked_at_ = display_.now; }
    [[nodiscard]] std::uint64_t changes() const { return changes_; }
    [[nodiscard]] double redraw_asked_at() const { return redraw_asked_at_; }

    /// The music follows the scene that last set this.
    void set_ambience(const Ambience& ambience) { ambience_ = ambience; }
    [[nodiscard]] const Ambience& ambience() const { return ambience_; }

private:
    const Looks& looks_;
    const Settings& settings_;
    const Display& display_;
    Sounds& sounds_;
    Notices& notices_;
    OpenRoute open_route_;
    double redraw_asked_at_ = 0;
    Ambience ambience_;
    std::uint64_t changes_ = 0;
    std::vector<Route> way_back_;
    std::vector<std::string> sayings_;
    engine::ScreenStack screens_;
};

} // namespace hopstone
