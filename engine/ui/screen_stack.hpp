#pragma once

#include "engine/core/input.hpp"
#include "engine/draw/draw_list.hpp"
#include "engine/ui/menu.hpp"
#include "engine/ui/press_guard.hpp"

#include <memory>
#include <span>
#include <vector>

namespace engine {

/// The field that has the keyboard. Lengths are in pixels.
struct Typing {
    Bounds field;
    Bounds caret;
    double text_size = 0;
    std::string_view label;
    std::string_view text;
    /// Changes when the text does, unless a page's own field made the change.
    int revision = 0;
    bool is_all_selected = false;
    /// Whether the screen itself reads what is pasted.
    bool reads_paste = false;
};

class Screen {
public:
    virtual ~Screen() = default;

    /// Only the top screen gets input.
    virtual void handle(const InputEvent& event) = 0;
    /// Is offered a press that may have been meant for the screen before. A screen that can wait to see
    /// whether it is a hold, and ignore it if it is a click, returns true and then gets its release.
    virtual bool take_if_held(const InputEvent& /*press*/) { return false; }
    /// Only the top screen is asked.
    virtual void use(std::string_view /*id*/, ControlUse /*how*/) {}
    /// Every screen is updated, and always before it is first drawn. `now` is the wall clock, in milliseconds.
    virtual void update(double /*now*/) {}
    /// The uppermost scene is drawn, and then the top screen if that is another. So is the screen that a dialog is
    /// over.
    virtual void draw(DrawList& list) const = 0;
    /// Whether it fills the window.
    [[nodiscard]] virtual bool is_scene() const { return false; }
    /// Whether it is a small card, which leaves the screen that it came from in view.
    [[nodiscard]] virtual bool is_dialog() const { return false; }
    /// Whether the picture changes without any input.
    [[nodiscard]] virtual bool animated() const { return false; }
    /// It has become the top screen, or ceased to be.
    virtual void set_on_top(bool /*on_top*/) {}
    /// Whether closing it would lose something.
    [[nodiscard]] virtual bool has_unsaved_work() const { return false; }

    // These are asked of the top screen.
    /// Whether a game is running in real time, so that other work should give way.
    [[nodiscard]] virtual bool is_in_play() const { return false; }
    /// Whether the jump control is for the ball, and so cannot work a menu.
    [[nodiscard]] virtual bool takes_jumps() const { return false; }
    /// The screen's name in the log.
    [[nodiscard]] virtual std::string_view name() const { return {}; }
    /// Null if it has no widgets.
    [[nodiscard]] virtual const Menu* menu() const { return nullptr; }
    [[nodiscard]] virtual std::optional<Typing> typing() const { return std::nullopt; }
};

/// Changes wait until the screen that asked for them has returned, so a screen may close itself.
/// A press belongs to the screen on which it began: see PressGuard.
class ScreenStack {
public:
    void push(std::unique_ptr<Screen> screen) { changes_.push_back({0, std::move(screen)}); }
    /// For a screen that opens while the player is pressing for another reason. It takes no press for `reading_time`.
    void push_unasked(std::unique_ptr<Screen> screen, Millis reading_time) {
        changes_.push_back({0, std::move(screen), reading_time});
    }
    void pop() { changes_.push_back({1, nullptr}); }
    /// Closes every screen and opens this one.
    void reset(std::unique_ptr<Screen> screen) { changes_.push_back({SIZE_MAX, std::move(screen)}); }
    /// Closes the top screen, and gives the press that it is handling to the one beneath.
    void pop_and_pass() {
        pop();
        passing_ = Passing::whole;
    }
    /// Closes the top screen, and offers the press to the screen beneath through take_if_held().
    void pop_and_pass_if_held() {
        pop();
        passing_ = Passing::if_held;
    }
    /// For a control that puts another in its own place, on the same screen.
    void ignore_second_click() { guard_.note_change(present_); }

    /// Makes the changes that are waiting. No screen may call it.
    void apply_changes(double now);

    [[nodiscard]] bool has_unsaved_work() const;
    /// Closes the screens over one that has unsaved work, so that it can ask about it.
    void uncover_unsaved_work();

    void handle(const InputEvent& event);
    void use(std::string_view id, ControlUse how, double now);
    void update(double now);
    void draw(DrawList& list) const;
    [[nodiscard]] bool animated() const;
    [[nodiscard]] std::size_t depth() const { return screens_.size(); }
    /// From the bottom.
    [[nodiscard]] std::span<const std::unique_ptr<Screen>> all() const { return screens_; }
    /// Changes whenever a screen opens or closes.
    [[nodiscard]] int revision() const { return revision_; }
    /// Null if there is none.
    [[nodiscard]] const Screen* top() const { return screens_.empty() ? nullptr : screens_.back().get(); }
    [[nodiscard]] Millis guarded_until() const { return guard_.guarded_until(); }

private:
    struct Change {
        std::size_t pops;
        std::unique_ptr<Screen> pushed;
        std::optional<Millis> reading_time{};
    };
    enum class Passing : std::uint8_t { none, whole, if_held };

    void apply_changes();
    void offer_as_hold(const InputEvent& press);
    [[nodiscard]] const Screen& scene() const;

    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<Change> changes_;
    int revision_ = 0;
    PressGuard guard_;
    /// The time of the event or the update that is being dealt with.
    Millis present_ = 0;
    Passing passing_ = Passing::none;
};

} // namespace engine
