#pragma once

#include "game/ui/controls.hpp"

namespace hopstone {

/// The buttons that stand in for keys where there is only a pointer. There is always one to pause. They are held as
/// keys are, so their menu only lays them out and draws them.
class TouchButtons {
public:
    struct Wanted {
        bool arrows = false;
        bool notches = false;
        /// Pausing closes the match, so the button shows the way back.
        bool leaves = false;

        bool operator==(const Wanted&) const = default;
    };

    TouchButtons(const Ui& ui, const Controls& controls) : ui_(ui), controls_(controls) {}

    /// Lays them out, unless that has been done for this window and these buttons.
    void update(Wanted wanted);
    void draw(DrawList& list) const;

    [[nodiscard]] std::optional<Control> at(Vec2 pixel) const;
    /// How many pixels at the foot of the window they take.
    [[nodiscard]] double foot() const;
    [[nodiscard]] const engine::Menu& menu() const { return menu_; }

private:
    [[nodiscard]] engine::Widget describe() const;

    const Ui& ui_;
    const Controls& controls_;
    engine::Menu menu_;
    Wanted wanted_;
    std::string language_;
};

} // namespace hopstone
