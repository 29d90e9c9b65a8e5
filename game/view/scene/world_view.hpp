#pragma once

#include "engine/draw/camera.hpp"
#include "game/match/render_state.hpp"
#include "game/view/art/ball_art.hpp"
#include "game/view/art/piece_art.hpp"
#include "game/view/art/style/placement.hpp"
#include "game/view/scene/ball_animator.hpp"
#include "game/view/scene/effects.hpp"
#include "game/view/scene/framing.hpp"
#include "game/view/scene/inventory_view.hpp"
#include "game/view/scene/landscape.hpp"
#include "game/view/scene/trail.hpp"

namespace hopstone {

/// Shows a world of jumps: the camera, the land, the pieces, the ball and the effects.
/// It is told what happens, and changes nothing.
class WorldView {
public:
    /// `land` is that of a designed course.
    WorldView(const Looks& looks, const Framing& framing, const World& world, std::optional<LandId> land = {});

    /// Call after each step.
    void note(const World& world, const Events& events);
    /// The world has leapt to another moment.
    void restart(const World& world);
    /// Writes this at the platform that was missed, or else under the flight.
    void explain_miss(const Phrase& caption) { caption_ = caption; }
    /// Moves the last flight clear of a result card. False if the card leaves too little to see it by.
    bool make_room_for_card(const RenderState& state);
    /// Sends the camera where it would go if the ball were to land on this platform, so that it gives nothing away.
    void expect_landing(const World& world, int platform, Seconds flight);
    /// Magnifies the picture about a point, without moving the camera that frames the jumps.
    void close_in(Vec2 focus, double magnification) {
        focus_ = focus;
        magnification_ = magnification;
    }
    void break_streak(const World& world, int streak) { effects_.break_ring(world.ball().position, streak); }
    /// A shower of confetti, for the end of a set piece.
    void throw_confetti(const World& world) { effects_.throw_confetti(world.ball().position); }
    void celebrate() { effects_.celebrate(camera_.view()); }

    void advance(const RenderState& state, Seconds elapsed, Vec2 pixels, double foot = 0);
    /// `blend` is how far from the last step's start to its end.
    void draw(DrawList& list, const RenderState& state, double blend) const;
    /// The land's name, and why a jump missed.
    void draw_captions(const Page& page, const RenderState& state) const;
    /// Returns the foot of the hearts and charms.
    [[nodiscard]] double draw_inventory(const Page& page, const World& world, double top) const {
        return inventory_.draw(page, world, top);
    }

    /// The cards of the gate that a ball at rest has before it.
    void draw_choices(const Page& page, const World& world) const;

    /// The land, the ball and the platform that it last rested on, and nothing ahead.
    void draw_without_jump(DrawList& list, const World& world) const;

    [[nodiscard]] const Land& land() const { return landscape_.land(); }
    [[nodiscard]] const engine::Camera& camera() const { return camera_; }

private:
    struct Collapse {
        std::shared_ptr<const Blueprint> blueprint;
        Seconds since = 0;
    };

    void on(const World& world, const Launched& launched);
    void on(const World& world, const Struck& struck);
    void on(const World& world, const Landed& landed);
    void on(const World& world, const Missed& missed);
    void on(const World& world, const PrizePaid& paid);
    void on(const World& world, const Cracked& cracked);
    void on(const World& world, const Collapsed& collapsed);
    void on(const World& world, const CharmTaken& taken);

    void on(const World& world, const CharmActed& acted) { inventory_.note(acted, world); }

    void on(const World& world, const HeartGained& gained);
    void on(const World& world, const Returned& returned);

    void fit(const World& world);
    void keep_ball_in_view(const World& world);
    void forecast(const RenderState& state);
    [[nodiscard]] engine::Camera shown_camera() const { return camera_.magnified(focus_, magnification_); }
    [[nodiscard]] Vec2 frame_rest(const World& world) const;

    [[nodiscard]] PieceState state_of(const World& world, Entity piece, Seconds time, bool charging) const;
    [[nodiscard]] BallLook ball_look(const RenderState& state, double blend) const;
    [[nodiscard]] double dip() const;
    [[nodiscard]] double wobble() const;
    void draw_pieces(const Pen& pen, const RenderState& state, Seconds time) const;

    void draw_shadow(const Pen& pen, const World& world, Vec2 ball, Seconds time) const;
    void reserve_pieces(const Pen& pen, const World& world) const;
    void reserve_jump(const Pen& pen, const World& world) const;
    /// A rival's ball and its name.
    void draw_ghost(const Pen& pen, const GhostState& ghost, const World& world, double blend, Seconds time) const;
    /// The player's best, and where a rival and each friend fell.
    void draw_flags(const Pen& pen, const RenderState& state, Seconds time) const;
    /// Draws nothing for a null platform.
    void draw_fall_flag(const Pen& pen, const Blueprint* platform, std::string_view who, const Colour& colour,
                        Seconds time) const;
    void draw_player(const Pen& pen, const RenderState& state, double blend, Seconds time) const;
    void draw_labels(const Pen& pen, const RenderState& state, Seconds time) const;
    void draw_rescue(const Pen& pen, const RenderState& state) const;
    void draw_return(const Pen& pen, const RenderState& state, Seconds time) const;
    /// The part of the view that no card covers.
    [[nodiscard]] Bounds open_view() const;

    const Looks& looks_;
    const Framing& framing_;
    engine::Camera camera_;
    Vec2 focus_{0, 0};
    double magnification_ = 1;
    Vec2 pixels_{0, 0};
    double foot_ = 0;
    Effects effects_;
    Trail trail_;
    Trail forecast_;
    /// The step and the charge that the forecast was made for, so that a frame need not simulate it again.
    std::optional<std::pair<Tick, Tick>> forecast_for_;
    World scratch_;
    Events scratch_events_;
    Landscape landscape_;
    InventoryView inventory_;
    BallAnimator animator_;

    Seconds clock_ = 0;
    /// For this long the effects and the ball's face all but stand still.
    Seconds beat_left_ = 0;
    /// How hard the ball presses, easing after the charge.
    double pressure_ = 0;
    Entity last_struck_;
    Seconds struck_at_ = -10;
    double struck_force_ = 0;
    int platform_left_ = 0;
    std::optional<Seconds> missed_at_;
    /// Where the balloon picks the ball up. Nothing if the miss was not seen.
    std::optional<Vec2> return_from_;
    /// How much of the view a card takes, from the right and from the top, as parts.
    Vec2 covered_{0, 0};
    std::array<Collapse, 4> collapses_{};
    std::size_t collapse_count_ = 0;
    bool ball_gone_ = false;
    std::optional<Phrase> caption_;
    Placer caption_placer_;
};

} // namespace hopstone
