#pragma once

#include "game/sim/rules/hearts.hpp"
#include "game/view/art/style/page.hpp"

namespace hopstone {

/// Shows a ball's hearts and charms, and a sign whenever one changes or acts. For a ball with none it draws nothing.
class InventoryView {
public:
    explicit InventoryView(const Looks& looks) : looks_(looks) {}

    void cut_to(const World& world);
    void note(const CharmActed& acted, const World& world);
    void advance(const World& world, Seconds elapsed);

    /// The hearts, with the charms under them, from `top` down at the left of the page. Returns their foot.
    [[nodiscard]] double draw(const Page& page, const World& world, double top) const;

    /// The charms that have just acted, under the ball's place.
    void draw_signs(const Pen& world) const;

private:
    struct Sign {
        Charm charm = Charm::tea;
        Seconds age = 100;
    };

    const Looks& looks_;
    /// By the charms' places in the hand.
    std::array<Sign, gates_on_the_road> signs_{};
    Vec2 signs_at_{0, 0};
    int hearts_ = 0;
    int hearts_before_ = 0;
    Seconds since_hearts_changed_ = 100;
};

} // namespace hopstone
