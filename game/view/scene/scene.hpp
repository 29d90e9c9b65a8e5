#pragma once

#include "engine/draw/camera.hpp"
#include "game/match/match.hpp"
#include "game/match/render_state.hpp"
#include "game/view/art/style/page.hpp"
#include "game/view/scene/framing.hpp"
#include "game/view/sound/music.hpp"
#include "game/view/sound/sounds.hpp"

#include <functional>
#include <memory>

namespace hopstone {

/// A match as it is seen and heard. It is told the match's updates, and changes nothing in it.
class Scene {
public:
    virtual ~Scene() = default;

    virtual void note(const MatchUpdate& update) = 0;
    /// The scene keeps its action above the `foot`, which is how many pixels at the bottom controls cover.
    virtual void advance(Seconds elapsed, Vec2 pixels, double foot) = 0;
    /// Reserves what nothing may cover.
    virtual void draw(DrawList& list) const = 0;
    /// What the scene itself writes over the picture, once the score and the buttons have their places.
    virtual void draw_captions(const Page& /*page*/) const {}
    /// The ball's hearts and charms, if it has any, from `top` down. Returns their foot.
    [[nodiscard]] virtual double draw_inventory(const Page& /*page*/, double top) const { return top; }

    /// What the player has to choose among, if anything.
    virtual void draw_choices(const Page& /*page*/) const {}

    /// Leaves out all that would help to judge a jump.
    virtual void draw_without_jump(DrawList& list) const { draw(list); }

    [[nodiscard]] virtual const Land& land() const = 0;
    [[nodiscard]] virtual const engine::Camera& camera() const = 0;
    /// How far the world is turned on the screen, anticlockwise.
    [[nodiscard]] virtual engine::Turns turn() const { return 0; }
    [[nodiscard]] virtual Ambience ambience() const = 0;
    [[nodiscard]] virtual bool ball_in_flight() const { return false; }
    /// Why the match ended, where a result card hides the part of the scene that would say so.
    [[nodiscard]] virtual Phrase hidden_verdict() const { return {}; }
};

/// `land` is that of a designed course.
std::unique_ptr<Scene> jump_scene(const Looks& looks, Sounds& sounds, const Match& match,
                                  std::function<RenderState()> state, const Framing& framing,
                                  std::optional<LandId> land = {});

/// A jump scene for a match that has a render_state().
template <typename SomeMatch>
std::unique_ptr<Scene> jump_scene(const Looks& looks, Sounds& sounds, const SomeMatch& match, const Framing& framing,
                                  std::optional<LandId> land = {}) {
    return jump_scene(
        looks, sounds, match, [&match] { return match.render_state(); }, framing, land);
}

} // namespace hopstone
