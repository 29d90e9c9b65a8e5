#pragma once

#include "engine/draw/camera.hpp"
#include "game/sim/runs/arena.hpp"
#include "game/view/scene/effects.hpp"

namespace hopstone {

/// Shows a game of Dodge.
class ArenaView {
public:
    explicit ArenaView(const Looks& looks);

    /// Call after each step.
    void note(const Arena& arena);
    void celebrate() { effects_.celebrate(camera_.view()); }
    void advance(Seconds elapsed, Vec2 pixels);
    /// `blend` is how far from the last step's start to its end.
    void draw(DrawList& list, const Arena& arena, double blend) const;

    [[nodiscard]] const Land& land() const { return land_; }
    [[nodiscard]] const engine::Camera& camera() const { return camera_; }

private:
    void draw_plane(const Pen& pen, const Arena& arena, Seconds behind) const;

    const Looks& looks_;
    Land land_;
    engine::Camera camera_;
    Effects effects_;
    Seconds clock_ = 0;
};

} // namespace hopstone
