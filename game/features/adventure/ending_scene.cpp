#include "game/features/adventure/ending_scene.hpp"

#include "game/sim/generator/parts.hpp"
#include "game/view/art/ball_art.hpp"
#include "game/view/art/piece_art.hpp"
#include "game/view/art/scenery.hpp"
#include "game/view/lands/scenery_canvas.hpp"

namespace hopstone {
namespace {

/// The summit is at 0, and the way home is to the left.
constexpr double metres_each_land = 16;
constexpr double way_home = metres_each_land * (land_names.size() - 0.5);
constexpr double home_width = 7.6;
constexpr Seconds descent_seconds = 3;

double flown_part(Seconds time) {
    const double part = ramp_between(EndingScene::lift_off, EndingScene::touch_down - 1.5, time);
    // Mostly even, so that each land has as long in view.
    return engine::mix(part, engine::ease::in_out(part), 0.3);
}

/// Which land lies at `x`, as a number that falls from the Orrery's to the first.
double land_place(double x) {
    return std::clamp(static_cast<double>(land_names.size()) + x / metres_each_land, 0.0, land_names.size() - 0.001);
}

} // namespace

EndingScene::EndingScene(const Looks& looks, std::vector<BallId> balls) : looks_(looks), balls_(std::move(balls)) {
    constexpr double spacing = 3.4;
    ground_.emplace_back(Piece{.kind = Kind::goal, .at = {0, -0.21}, .size = {2.2, 0.42}, .land = LandId::orrery});
    for (int number = 1; number * spacing < way_home - home_width / 2 - 1.5; ++number) {
        Piece piece =
            pillar(Kind::stone, -number * spacing, scatter(number, 0, -1.4, -0.4), scatter(number, 1, 1.1, 1.9));
        piece.stretch = number;
        piece.land = static_cast<LandId>(land_place(piece.at.x));
        ground_.emplace_back(piece);
    }
    Piece home = pillar(Kind::stone, -way_home, 0, home_width);
    home.land = LandId::dawn;
    ground_.emplace_back(home);
}

LandId EndingScene::land_at(Seconds time) {
    return static_cast<LandId>(land_place(-way_home * flown_part(time)));
}

void EndingScene::draw_ground(const Pen& pen, const Bounds& view, const Land& land, Seconds clock) const {
    for (const Blueprint& piece : ground_) {
        if (piece.range.grown(1).overlaps(view)) {
            draw_piece(pen, view, piece, {.clock = clock, .home = piece.piece.land}, land, looks_);
        }
    }
}

void EndingScene::draw_traveller(const Pen& pen, std::size_t number, double camera, Seconds time) const {
    const auto place = static_cast<double>(number);
    const auto count = static_cast<double>(balls_.size());
    // The others take turns to the left and to the right of the player, in the air and at home.
    const double side = (number % 2 == 0 ? 1 : -1) * std::ceil(place / 2);
    const double spacing = std::min(0.95, (home_width - 0.8) / count);
    const Seconds clock = looks_.reduced_motion ? 0 : time;
    const Seconds joins_at = number == 0 ? lift_off - 1.5 : lift_off + 1 + 18 * (place - 1) / count;
    const double risen = engine::ease::in_out(ramp_between(joins_at, joins_at + 3, time));
    const double landed = engine::ease::in_out(ramp_between(touch_down - descent_seconds, touch_down, time));
    const double aloft = (number == 0 ? 1.45 : scatter(place, 2, 0.4, 1.6)) + 0.15 * wave(clock * 0.25 + 0.37 * place);
    const double start = number == 0 ? ball_radius : -12;
    const bool is_home = time >= touch_down;
    const double hop = is_home ? 0.55 * std::max(wave((clock - touch_down) * 0.9 - 0.08 * std::abs(side)), 0.0) : 0;
    const Vec2 at{camera + side * spacing, engine::mix(engine::mix(start, aloft, risen), ball_radius, landed) + hop};
    if (number == 0 ? time > 1.2 : risen > 0) {
        // The first balloon comes down to its ball, and at home they are all let go.
        const double away =
            is_home ? engine::square(time - touch_down) : engine::square(std::max(joins_at - time, 0.0));
        draw_balloon(pen, at + Vec2{0, 1.5 * std::min(away, 30.0) - hop}, 0.015 * wave(clock * 0.3 + 0.2 * place));
    }
    draw_ball(pen, {.position = at,
                    .gaze = {is_home && side < 0 ? 1 : -1, is_home ? 0.3 : -0.4},
                    .expression = is_home || time < lift_off ? Expression::delighted : Expression::calm,
                    .clock = clock + place,
                    .ball = balls_[number]});
}

void EndingScene::draw(DrawList& list, Seconds time) const {
    double x = -way_home * flown_part(time);
    const double place = std::max(land_place(x) - 0.5, 0.0);
    const auto before = static_cast<std::size_t>(place);
    const auto of = [this](std::size_t land) {
        return looks_.lands.of(static_cast<LandId>(std::min(land, land_names.size() - 1)));
    };
    const Land land = blend(of(before), of(before + 1), ramp_between(0.35, 0.65, engine::fraction(place)));
    if (looks_.reduced_motion && time > lift_off) {
        // Each land is a still picture.
        x = -way_home + metres_each_land * std::floor(land_place(x));
    }
    engine::Camera camera;
    camera.fit(list.size(), {home_width + 1, 7.2});
    camera.cut_to({x, (ground_line - 0.5) * camera.span().y});
    draw_scenery(list, camera, land, time, looks_);
    const Pen pen = camera.pen(list);
    draw_ground(pen, camera.view(), land, looks_.reduced_motion ? 0 : time);
    for (std::size_t number = balls_.size(); number-- > 0;) {
        draw_traveller(pen, number, x, time);
    }
}

} // namespace hopstone
