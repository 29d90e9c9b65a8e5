#pragma once

#include "game/ui/choice_screen.hpp"
#include "game/view/scene/effects.hpp"

namespace hopstone {

/// A part of a screen that another feature supplies, such as the goals on the title.
class Panel {
public:
    using Button = ChoiceScreen::Option;

    virtual ~Panel() = default;

    virtual void update() {}
    [[nodiscard]] virtual double height() const = 0;
    virtual void compose(Widgets& widgets, const Bounds& area) const = 0;
    /// A button to go among the screen's own.
    [[nodiscard]] virtual std::optional<Button> button() const { return std::nullopt; }
};

/// Confetti over a screen, with a fanfare.
class Celebration {
public:
    explicit Celebration(Ui& ui) : ui_(ui), confetti_(ui.looks()) {}

    void start();
    void update(double now);
    void draw(const Page& page) const;
    [[nodiscard]] bool is_running() const { return time_left_ > 0; }

private:
    Ui& ui_;
    Effects confetti_;
    Seconds time_left_ = 0;
    std::optional<double> updated_at_;
};

} // namespace hopstone
