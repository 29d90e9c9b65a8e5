#pragma once

#include "game/features/editor/model/draft.hpp"
#include "game/sim/course/route_search.hpp"

namespace hopstone {

/// One jump of a route, as it is shown.
struct RouteLeg {
    Jump jump;
    /// The holds that end on the same piece, facing the same way.
    Window window;
    PieceId to = 0;
    double facing = 1;
    Seconds lands_at = 0;
    /// The ball at even times, and its highest point.
    std::vector<Vec2> dots{};
    Vec2 top{0, 0};
};

/// Flies a route's jumps one at a time through a draft, from where the ball first rests.
class LegWalker {
public:
    LegWalker(std::shared_ptr<const Draft> draft, World start) : draft_(std::move(draft)), rests_{std::move(start)} {}

    /// A jump that is known to land.
    void take(const Jump& jump);
    /// Finds the jump that is most like one of another draft. Returns false if none reaches its piece.
    bool take_similar(const RouteLeg& old);
    /// The widest jump on to a piece from the nearest of the places that the route rests at.
    [[nodiscard]] std::optional<RouteLeg> aside_to(PieceId piece) const;

    [[nodiscard]] const std::vector<RouteLeg>& legs() const { return legs_; }

private:
    [[nodiscard]] RouteLeg leg_from(const World& rest, const Jump& jump, World& landed) const;

    std::shared_ptr<const Draft> draft_;
    /// The world at rest before each leg, and after the last.
    std::vector<World> rests_;
    std::vector<RouteLeg> legs_;
};

} // namespace hopstone
