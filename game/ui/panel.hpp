#pragma once

#include "game/ui/choice_screen.hpp"
#include "game/view/scene/effects.hpp"

namespace hopstone {

/// A part of a screen that another feature supplies, such as the goals on a result card.
class Panel {
public:
    virtual ~Panel() = default;

    /// Is called each frame, before the screen is described.
    virtual void update() {}
    [[nodiscard]] virtual Widget describe() const = 0;
    /// Whether it has something new to show, for which a card should make room.
    [[nodiscard]] virtual bool is_news() const { return false; }
};

using Panels = std::vector<std::unique_ptr<Panel>>;

void update_panels(const Panels& panels);
/// One under another.
Widget describe_panels(const Panels& panels);

/// Confetti over a screen, with a fanfare.
class Celebration {
public:
    explicit Celebration(Ui& ui) : ui_(ui), confetti_(ui.looks()) {}

    void start();
    void update(double now);
    void draw(DrawList& list) const;
    [[nodiscard]] bool is_running() const { return time_left_ > 0; }

private:
    Ui& ui_;
    Effects confetti_;
    Seconds time_left_ = 0;
    std::optional<double> updated_at_;
};

} // namespace hopstone
