#pragma once

#include "game/shell/route_table.hpp"
#include "game/store/maintenance.hpp"
#include "game/ui/access/access.hpp"
#include "game/ui/screen_log.hpp"

#include <deque>

namespace hopstone {

/// The whole game with no window: it is given input and the time, and fills a draw list.
/// Only a shell sees it. No screen does.
class Game {
public:
    /// A `language` stands in for the player's setting until they change it.
    Game(Host& host, const Clock& clock, Folders folders, engine::Executor::Threading threading,
         const std::string& language = {});

    /// Call before any input, and whenever the window's size may have changed.
    void set_display(Vec2 pixels, engine::Glyphs& glyphs);
    void set_surface(const Surface& surface);
    void go(const Route& route) { routes_.open(route); }
    void handle(const InputEvent& event);
    /// Works a control of the top screen, for a screen reader.
    void use_control(std::string_view id, engine::ControlUse how);
    /// Races what a link holds, once the screen that is opening has opened.
    void follow_link(std::string link) { link_ = std::move(link); }
    /// `now` is the wall clock, in milliseconds. Nothing sounds unless the window is `visible`.
    void update(double now, bool visible = true);
    void draw(DrawList& list) const;
    /// Call once a picture has reached the player. No match runs before that, and nor does work that can wait.
    void note_shown();

    /// Whether the last picture is out of date.
    [[nodiscard]] bool needs_drawing() const;
    /// With unsaved work, the shell hands the game the event that asks to quit, and the player is asked.
    [[nodiscard]] bool has_unsaved_work() const { return ui_.screens().has_unsaved_work(); }
    /// Whether a screen is about to open, and so updates should come quickly.
    [[nodiscard]] bool loading() const { return loading_.is_waiting(); }
    [[nodiscard]] bool is_in_play() const { return screens().top() != nullptr && screens().top()->is_in_play(); }
    /// The field that has the keyboard, if any. It is good until the game is next given input or updated.
    [[nodiscard]] std::optional<engine::Typing> typing() const {
        return screens().top() != nullptr ? screens().top()->typing() : std::nullopt;
    }
    [[nodiscard]] std::size_t levels_above_title() const { return ui_.levels_above_title(); }
    [[nodiscard]] const engine::ScreenStack& screens() const { return ui_.screens(); }
    void redraw() { ui_.redraw(); }
    void notify(std::string_view text) { notices_.add(text); }

    [[nodiscard]] Vec2 pixels() const { return display_.pixels; }
    [[nodiscard]] const Folders& folders() const { return folders_; }
    [[nodiscard]] const Words& words() const { return preferences_.looks().words; }
    [[nodiscard]] Preferences& preferences() { return preferences_; }
    [[nodiscard]] engine::Executor& executor() { return executor_; }
    [[nodiscard]] AsyncStore& store() { return store_; }
    [[nodiscard]] engine::Mixer& mixer() { return mixer_; }

private:
    void deliver_input();
    /// Opens the route, unless that would lose unsaved work, in which case the player is told.
    void go_unless_unsaved(const Route& route);
    void tell_store_trouble();
    void tell_of_broken_assets(const std::vector<std::string>& complaints);

    Host& host_;
    Folders folders_;
    engine::Executor executor_;
    engine::Mixer mixer_;
    Sounds sounds_{mixer_};
    Tunes tunes_;
    Music music_{mixer_, tunes_};
    Notices notices_;
    Display display_;
    AsyncStore store_;
    Maintenance maintenance_{store_};
    Preferences preferences_;
    Ui ui_;
    ScreenLog screen_log_{ui_, host_};
    Access access_{ui_, host_, preferences_};
    LoadingTasks loading_;
    RouteTable routes_;
    /// Input that came while a screen was about to open. The stack decides how much of it that screen gets.
    std::deque<InputEvent> held_input_;
    std::optional<std::string> link_;
    engine::Callback reading_tunes_;
};

} // namespace hopstone
