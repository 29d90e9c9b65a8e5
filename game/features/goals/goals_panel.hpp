#pragma once

#include "game/features/goals/rank_tracker.hpp"
#include "game/ui/panel.hpp"
#include "game/ui/preferences.hpp"

namespace hopstone {

/// A rank's three goals, and what the rank gives. It shows the open rank, until it celebrates one that the player has
/// not been told of, and then stays on that.
class GoalsPanel final : public Panel {
public:
    GoalsPanel(Ui& ui, Preferences& preferences, RankTracker& ranks, Celebration& celebration)
        : ui_(ui), preferences_(preferences), ranks_(ranks), celebration_(celebration), rank_(ranks.ranks_earned()) {}

    void update() override;
    [[nodiscard]] double height() const override { return 176; }
    void compose(Widgets& widgets, const Bounds& area) const override;
    /// Puts on the ball or trail that has just been earned.
    [[nodiscard]] std::optional<Button> button() const override;

    [[nodiscard]] bool is_worn(const Outfit& outfit) const;
    void wear(const Outfit& outfit) const;

private:
    void draw_goal(const Widgets& widgets, const Pen& pen, const Target& goal, double width) const;

    Ui& ui_;
    Preferences& preferences_;
    RankTracker& ranks_;
    Celebration& celebration_;
    std::size_t rank_;
    std::optional<Outfit> reward_;
};

} // namespace hopstone
