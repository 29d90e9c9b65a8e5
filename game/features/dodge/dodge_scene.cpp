#include "engine/draw/camera.hpp"
#include "game/features/dodge/dodge.hpp"
#include "game/sim/runs/arena.hpp"
#include "game/view/art/ball_art.hpp"
#include "game/view/art/piece_art.hpp"
#include "game/view/art/scenery.hpp"
#include "game/view/art/style/placement.hpp"
#include "game/view/scene/effects.hpp"

namespace hopstone {
namespace {

/// What the time and the pause button take at the top, in the interface's units.
constexpr double score_height = 58;

void draw_warning(const Pen& pen, const SparkEntry& spark, Tick tick) {
    const double left = engine::clamp01(static_cast<double>(spark.step - tick) / Arena::warning_steps);
    const Pen at = pen.at(spark.at);
    at.ring({0, 0}, Vec2{0.26 + 0.5 * left}, palette::gold.faded(1 - 0.7 * left), 0.035);
    at.line({0, 0.13}, {0, -0.02}, palette::gold, 0.06);
    at.disc({0, -0.12}, 0.035, palette::gold);
    const Vec2 way = spark.velocity / std::max(engine::length(spark.velocity), 1e-9);
    at.polygon({way * 0.52, way * 0.36 + engine::perp(way) * 0.09, way * 0.36 - engine::perp(way) * 0.09},
               palette::gold);
}

class DodgeScene final : public Scene {
public:
    DodgeScene(const Looks& looks, Sounds& sounds, const Match& match, const Arena& arena)
        : looks_(looks), sounds_(sounds), match_(match), arena_(arena), land_(looks.lands.of(LandId::lantern)),
          effects_(looks) {
        // Nothing in the sky may look like a spark, or hide one.
        land_.sun_at.y = 2;
    }

    void note(const MatchUpdate& update) override {
        if (update.stepped) {
            add_particles();
        }
        if (update.has(Cue::warned)) {
            sounds_.warning();
        }
        if (update.has(Cue::hit)) {
            sounds_.zap();
        }
        if (update.has(Cue::celebrated)) {
            effects_.celebrate(camera_.view());
        }
    }

    void advance(Seconds elapsed, Vec2 pixels, double foot) override {
        // In an upright window the arena stands on its end. Nothing in it falls, so the game is the same.
        is_upright_ = pixels.y > pixels.x;
        const Vec2 arena = 2.0 * (is_upright_ ? Vec2{Arena::half_size.y, Arena::half_size.x} : Arena::half_size) + 0.4;
        Bounds room = page_area(pixels, looks_);
        room.min.y = std::min(room.min.y + score_height * page_scale(pixels, looks_), room.centre().y);
        room.max.y = std::max(std::min(room.max.y, pixels.y - foot), room.min.y + 1);
        camera_.fit(pixels, arena * pixels / room.size());
        camera_.cut_to((pixels / 2.0 - room.centre()) * Vec2{1, -1} / camera_.zoom());
        clock_ += elapsed;
        effects_.advance(elapsed);
    }

    void draw(DrawList& list) const override {
        draw_bare_scenery(list, camera_, land_, clock_, looks_);
        const Pen pen = camera_.pen(list).at({0, 0}, turn());
        const Seconds behind = arena_.over() ? 0 : (1 - match_.blend()) * engine::step_seconds;
        const Seconds clock = looks_.reduced_motion ? 0 : clock_;

        const Vec2 half = Arena::half_size + 0.025;
        pen.frame({-half, half}, engine::rgb(0xe0b660), 0.05);
        effects_.draw_particles(pen);
        draw_plane(pen, behind);
        reserve(pen, {-half, half}, Reserved::Kind::soft);
        reserve(pen, Bounds::around(arena_.plane().position, {0.6, 0.6}));
        for (const engine::Ball& spark : arena_.sparks()) {
            const Vec2 at = spark.position - spark.velocity * behind;
            pen.line(at, Bounds{-half, half}.nearest(at - spark.velocity * 0.17), palette::ball.faded(0.35), 0.06);
            reserve(pen, Bounds::around(at, {0.5, 0.5}));
            draw_spark(pen, at, Arena::spark_radius * 0.8, clock + spark.velocity.x);
        }
        for (const SparkEntry& spark : std::span(arena_.entries()).subspan(arena_.sparks().size())) {
            if (spark.step - arena_.tick() <= Arena::warning_steps) {
                reserve(pen, Bounds::around(spark.at, {0.5, 0.5}));
                draw_warning(pen, spark, arena_.tick());
            }
        }
    }

    [[nodiscard]] const Land& land() const override { return land_; }
    [[nodiscard]] const engine::Camera& camera() const override { return camera_; }

    [[nodiscard]] engine::Turns turn() const override { return is_upright_ ? 0.25 : 0; }

    // The music gains a layer every five seconds.
    [[nodiscard]] Ambience ambience() const override {
        return {land_.id, arena_.over() ? std::nullopt : std::optional(arena_.score() / 50)};
    }

private:
    void add_particles() {
        const Plane& plane = arena_.plane();
        if (arena_.over()) {
            effects_.burst({.shape = Effects::ParticleShape::confetti,
                            .at = plane.position,
                            .colour = palette::cream,
                            .count = 12,
                            .spread = {3, 3},
                            .drift = plane.velocity * 0.3,
                            .size = 0.07});
            effects_.burst({.shape = Effects::ParticleShape::flame,
                            .at = plane.position,
                            .colour = palette::ball,
                            .count = 16,
                            .spread = {3, 3},
                            .size = 0.16});
        } else if (arena_.tick() % 6 == 0 && engine::length(plane.velocity) > 1) {
            effects_.burst({.shape = Effects::ParticleShape::puff,
                            .at = plane.position + plane.heading.apply({-0.3, 0}),
                            .colour = palette::lilac,
                            .count = 1,
                            .spread = {0.1, 0.1},
                            .size = 0.03});
        }
    }

    void draw_plane(const Pen& pen, Seconds behind) const {
        const Plane& plane = arena_.plane();
        const Vec2 at = plane.position - plane.velocity * behind;
        const auto corner = [&](std::size_t index) {
            return at + plane.heading.apply({Plane::outline.at(index)[0], Plane::outline.at(index)[1]});
        };
        const Vec2 tail = (corner(1) + corner(2)) * 0.5;
        pen.polygon({corner(0), corner(1), corner(2)}, engine::white);
        pen.polygon({corner(0), engine::mix(tail, corner(2), 0.3), corner(2)}, engine::rgb(0xdfe3fa));
        pen.polygon({corner(0), engine::mix(tail, corner(1), 0.28), engine::mix(tail, corner(2), 0.28)},
                    engine::rgb(0xa9b2e0));
        const Vec2 gaze = plane.heading.apply({1, 0});
        draw_ball(
            pen.at(engine::mix(tail, at, 0.62)).scaled(0.52),
            {.gaze = gaze, .expression = arena_.over() ? Expression::panicked : Expression::calm, .clock = clock_});
    }

    const Looks& looks_;
    Sounds& sounds_;
    const Match& match_;
    const Arena& arena_;
    Land land_;
    engine::Camera camera_;
    Effects effects_;
    Seconds clock_ = 0;
    bool is_upright_ = false;
};

} // namespace

std::unique_ptr<Scene> dodge_scene(const Looks& looks, Sounds& sounds, const Match& match, const Arena& arena) {
    return std::make_unique<DodgeScene>(looks, sounds, match, arena);
}

} // namespace hopstone
