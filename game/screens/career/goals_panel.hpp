#pragma once

#include "game/match/player_progress.hpp"
#include "game/screens/kit/menu_screen.hpp"
#include "game/view/scene/effects.hpp"

#include <optional>

namespace hopstone {

/// A rank's three goals, and what the rank gives.
class GoalsPanel {
public:
    static constexpr double height = 176;

    /// It begins on the rank that is open now.
    GoalsPanel(const Kit& kit, PlayerProgress& progress);

    /// Call each frame. It celebrates a rank that the player has not been told of, and stays on that rank.
    void update(double now);
    void celebrate();

    /// The ball or trail that has just been earned.
    [[nodiscard]] const std::optional<Outfit>& reward() const { return reward_; }
    [[nodiscard]] bool is_celebrating() const { return celebrating_for_ > 0; }

    void draw(const Widgets& ui, Vec2 corner, double width) const;
    void draw_confetti(const Page& page) const;

private:
    void draw_goal(const Widgets& ui, const Pen& pen, const Target& goal, double width) const;

    Kit kit_;
    PlayerProgress& progress_;
    std::size_t rank_;
    std::optional<Outfit> reward_;
    Effects confetti_;
    Seconds celebrating_for_ = 0;
    std::optional<double> updated_at_;
};

} // namespace hopstone
