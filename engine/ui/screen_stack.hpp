#pragma once

#include "engine/core/input.hpp"
#include "engine/draw/draw_list.hpp"

#include <memory>
#include <vector>

namespace engine {

class Screen {
public:
    virtual ~Screen() = default;

    /// Only the top screen gets input.
    virtual void handle(const InputEvent& event) = 0;
    /// Every screen is updated, and always before it is first drawn. `now` is the wall clock, in milliseconds.
    virtual void update(double /*now*/) {}
    /// The uppermost scene is drawn, and then the top screen if that is another.
    virtual void draw(DrawList& list) const = 0;
    /// Whether it fills the window.
    [[nodiscard]] virtual bool is_scene() const { return false; }
    /// Whether the picture changes without any input.
    [[nodiscard]] virtual bool animated() const { return false; }
    /// It has become the top screen, or ceased to be.
    virtual void set_on_top(bool /*on_top*/) {}
    /// Whether closing it would lose something.
    [[nodiscard]] virtual bool has_unsaved_work() const { return false; }
};

/// Changes wait until the screen that asked for them has returned, so a screen may close itself.
class ScreenStack {
public:
    void push(std::unique_ptr<Screen> screen) { changes_.push_back({0, std::move(screen)}); }
    void pop() { changes_.push_back({1, nullptr}); }
    /// Closes every screen and opens this one.
    void reset(std::unique_ptr<Screen> screen) { changes_.push_back({SIZE_MAX, std::move(screen)}); }
    /// Closes the top screen, and gives the event that it is handling to the one beneath.
    void pop_and_pass() {
        pop();
        passing_ = true;
    }

    [[nodiscard]] bool has_unsaved_work() const;
    /// Closes the screens over one that has unsaved work, so that it can ask about it.
    void uncover_unsaved_work();

    void handle(const InputEvent& event);
    void update(double now);
    void draw(DrawList& list) const;
    [[nodiscard]] bool animated() const;
    [[nodiscard]] std::size_t depth() const { return screens_.size(); }

private:
    struct Change {
        std::size_t pops;
        std::unique_ptr<Screen> pushed;
    };

    void apply_changes();
    [[nodiscard]] const Screen& scene() const;

    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<Change> changes_;
    bool passing_ = false;
};

} // namespace engine
