#pragma once

#include "game/features/party/party_match.hpp"
#include "game/view/scene/hud.hpp"

namespace hopstone {

/// Every player and their lives along the top, and over the ball whose turn it is and how long is left.
class PartyHud final : public Hud {
public:
    PartyHud(const PartyMatch& match, const Scene& scene, const Looks& looks)
        : match_(match), scene_(scene), looks_(looks) {}

    void draw(const Page& page) const override;
    void draw_advice(const Page& page, const Prompt& prompt) const override;

private:
    /// How the players' chips are laid out.
    struct Grid {
        int columns;
        double scale;
    };

    [[nodiscard]] Grid grid_on(const Page& page) const;
    void draw_player(const Pen& pen, int player) const;
    void draw_turn(const Page& page) const;

    const PartyMatch& match_;
    const Scene& scene_;
    const Looks& looks_;
};

} // namespace hopstone
