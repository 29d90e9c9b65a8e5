#include "game/view/art/ball_art.hpp"

#include "game/view/art/characters.hpp"
#include "game/view/art/charm_art.hpp"

#include <array>

namespace hopstone {
namespace {

using engine::mix;
using engine::white;

constexpr double ring_radius = 0.56;
constexpr engine::Turns ring_start = 0.5;
constexpr engine::Turns ring_sweep = -0.5;

/// On a ball of radius 1 that faces right.
void draw_eye(const Pen& pen, const BallLook& look, double side) {
    const bool blinking = engine::fraction(look.clock / 3.7) > 0.965;
    switch (look.expression) {
    case Expression::panicked:
        pen.disc({0, 0.04}, 0.27, white);
        pen.disc({0.04, -0.05}, 0.1, palette::eye);
        break;
    case Expression::delighted: pen.lines({{-0.14, -0.06}, {0, 0.12}, {0.14, -0.06}}, palette::eye, 0.1); break;
    case Expression::relieved: pen.lines({{-0.14, 0.04}, {0, -0.06}, {0.14, 0.04}}, palette::eye, 0.09); break;
    case Expression::straining:
        pen.ellipse({0, -0.02}, {0.115, 0.17}, palette::eye);
        pen.line({-0.15 * side, 0.2}, {0.15 * side, 0.36}, palette::eye, 0.085);
        break;
    case Expression::proud:
        pen.box({{-0.25, -0.17}, {0.25, 0.17}}, palette::eye, 0.12);
        pen.line({-0.1, -0.03}, {0.02, 0.08}, white.faded(0.8), 0.05);
        break;
    case Expression::thrilled:
        pen.disc({0, 0.04}, 0.23, palette::eye);
        pen.star({0, 0.04}, 0.24, 4, 0.4, palette::gold);
        break;
    case Expression::dizzy:
        pen.line({-0.13, -0.13}, {0.13, 0.13}, palette::eye, 0.09);
        pen.line({-0.13, 0.13}, {0.13, -0.13}, palette::eye, 0.09);
        break;
    case Expression::calm:
        pen.ellipse({0, 0}, {0.125, blinking ? 0.035 : 0.19}, palette::eye);
        pen.disc({0.035, 0.075}, blinking ? 0 : 0.048, white);
        break;
    }
}

void draw_mouth(const Pen& face, Expression expression, bool smiles) {
    if (expression == Expression::panicked || expression == Expression::relieved) {
        face.ellipse({0, -0.45}, Vec2{0.11, 0.14} * (expression == Expression::panicked ? 1 : 0.7), palette::eye);
    } else if (expression == Expression::thrilled) {
        face.ellipse({0, -0.45}, {0.22, 0.16}, palette::eye);
    } else if (expression == Expression::dizzy) {
        face.lines({{-0.2, -0.42}, {-0.07, -0.34}, {0.07, -0.44}, {0.2, -0.36}}, palette::eye, 0.06);
    } else if (expression != Expression::straining && smiles) {
        face.arc({0, -0.2}, expression == Expression::calm ? 0.14 : 0.2, 0.62, 0.26, palette::eye, 0.06);
    }
}

void draw_part(Character::Part part, const Pen& pen, const Colour& colour, Seconds clock) {
    if (part != nullptr) {
        part(pen, colour, clock);
    }
}

void draw_face(const Pen& body, const BallLook& look, const Character& character, const Colour& colour) {
    const Vec2 gaze = look.gaze / std::max(engine::length(look.gaze), 1e-6);
    const Pen face = body.scaled({gaze.x < 0 ? -1 : 1, 1}).at({0.14 + 0.24 * std::abs(gaze.x), 0.1 + 0.24 * gaze.y});
    face.ellipse({-0.42, -0.3}, {0.16, 0.1}, mix(colour, white, 0.38));
    for (const double side : {-1.0, 1.0}) {
        draw_eye(face.at({0.23 * side, 0}).scaled(character.eye_scale), look, side);
    }
    draw_part(character.face, face, colour, look.clock);
    draw_mouth(face, look.expression, character.has_mouth);
    if (look.expression == Expression::panicked || look.expression == Expression::relieved) {
        const double drip = engine::fraction(look.clock * 1.2);
        face.ellipse({-1.15, 0.75 - 0.5 * drip}, {0.13, 0.19}, engine::rgb(0x8fdcff).faded(2 - 2 * drip));
    }
}

} // namespace

void draw_ball(const Pen& world, const BallLook& look) {
    const double speed = engine::length(look.velocity);
    const double stretch = 1 + std::min(speed * 0.012, 0.22);
    const engine::Turns heading = speed > 0 ? std::atan2(look.velocity.y, look.velocity.x) / engine::tau : 0;
    const Vec2 squashed{1 + 0.3 * look.squash, 1 - 0.36 * look.squash};
    // Squashed about its foot, then stretched along its flight, and the face stays upright.
    const Pen body = world.at(look.position - Vec2{0, ball_radius})
                         .scaled(squashed * ball_radius)
                         .at({0, 1}, heading)
                         .scaled({stretch, 1 / stretch})
                         .at({0, 0}, look.tilt - heading);
    const Character& character = character_of(look.ball);
    const Colour colour = look.colour.value_or(character.colour);
    const double facing = look.gaze.x < 0 ? -1 : 1;
    if (look.outline) {
        body.disc({0, 0}, 1.15, *look.outline);
    }
    draw_part(character.back, body.scaled({facing, 1}), colour, look.clock);
    body.disc({0, 0}, 1,
              {mix(colour, engine::rgb(0xb81e48), look.ball == BallId::pip ? 0.3 : 0.16), mix(colour, white, 0.1)});
    body.at({-0.38 * facing, 0.5}, 0.09 * facing).ellipse({0, 0}, {0.27, 0.17}, white.faded(0.45));
    draw_part(character.front, body.scaled({facing, 1}), colour, look.clock);
    draw_face(body, look, character, colour);
}

Pen ball_pen(const Pen& world, Vec2 position) {
    constexpr double upright_enlargement = 1.5;
    const Vec2 pixels = world.list().size();
    const Vec2 foot = position - Vec2{0, ball_radius};
    return pixels.y > pixels.x ? world.at(foot).scaled(upright_enlargement).at(-foot) : world;
}

void draw_balloon(const Pen& world, Vec2 position, engine::Turns sway) {
    const Pen pen = world.at(position, sway);
    pen.line({0, 0}, {0, 0.75}, palette::cream, 0.018);
    pen.polygon({{-0.06, 0.68}, {0.06, 0.68}, {0, 0.8}}, palette::amber);
    pen.ellipse({0, 1.12}, {0.33, 0.39}, {palette::amber, palette::gold});
    pen.at({-0.13, 1.28}, -0.1).ellipse({0, 0}, {0.05, 0.09}, white.faded(0.6));
}

void draw_charge_ring(const Pen& world, Vec2 centre, double facing, std::optional<Millis> charge,
                      const std::optional<Window>& window) {
    const Pen pen = world.at(centre).scaled({facing, 1});
    const auto turned = [](Millis hold) {
        return ring_sweep * static_cast<double>(std::min(hold, full_charge)) / full_charge;
    };
    const auto spoke = [&](Millis hold, double radius) {
        return engine::rotation(ring_start + turned(hold)).apply({radius, 0});
    };
    pen.arc({0, 0}, ring_radius, ring_start, ring_sweep, palette::plum.faded(0.36), 0.115);
    for (Millis tick = 250; tick < full_charge; tick += 250) {
        pen.disc(spoke(tick, ring_radius), 0.016, white.faded(0.8));
    }
    if (window) {
        const double outer = ring_radius + 0.125;
        pen.arc({0, 0}, outer, ring_start + turned(window->first), turned(window->length()), palette::plum, 0.1);
        pen.arc({0, 0}, outer, ring_start + turned(window->first), turned(window->length()), palette::mint, 0.06);
        for (const Millis end : {window->first, window->last}) {
            pen.line(spoke(end, ring_radius - 0.07), spoke(end, outer), palette::plum, 0.02);
        }
    }
    if (charge) {
        pen.arc({0, 0}, ring_radius, ring_start, turned(*charge), *charge >= full_charge ? palette::gold : white,
                0.075);
    }
}

void draw_trail_mark(const Pen& pen, TrailId trail, double left, std::size_t number) {
    using engine::rgb;
    using engine::white;
    static constexpr std::array bow{rgb(0xff5d52), rgb(0xffa53c), rgb(0xffe14d),
                                    rgb(0x4fdc7a), rgb(0x4fb4ff), rgb(0xa880ff)};
    const auto item = static_cast<double>(number);
    const double age = 1 - left;
    const Vec2 wander = Vec2{scatter(item, 0) - 0.5, scatter(item, 1) - 0.5} * (0.5 * age);
    const Pen still = pen.faded(1.6 * left);
    const Pen adrift = still.at(wander, scatter(item, 2) + 0.3 * age);
    switch (trail) {
    case TrailId::dots: pen.disc({0, 0}, 0.015 + 0.05 * left, white.faded(0.9 * left)); break;
    case TrailId::petals: adrift.ellipse({0, 0}, {0.1, 0.055}, number % 2 == 0 ? rgb(0xff8fb4) : rgb(0xffd6e4)); break;
    case TrailId::bubbles: still.ring(wander, Vec2{0.05 + 0.1 * age}, rgb(0xa8e6ff), 0.028); break;
    case TrailId::leaves:
        adrift.polygon({{-0.13, 0}, {0, -0.055}, {0.13, 0}, {0, 0.055}},
                       number % 2 == 0 ? rgb(0x3fae5a) : rgb(0x9adb5c));
        break;
    case TrailId::notes: {
        const Pen note = still.at(wander).faded(number % 2 == 0 ? 1 : 0);
        note.ellipse({0, 0}, {0.07, 0.05}, palette::amber);
        note.lines({{0.055, 0}, {0.055, 0.22}, {0.14, 0.16}}, palette::amber, 0.03);
        break;
    }
    case TrailId::snow: adrift.star({0, 0}, 0.12, 6, 0.3, rgb(0xe6f6ff)); break;
    case TrailId::ink:
        still.disc(wander * 0.3, (0.03 + 0.14 * left) * (0.6 + 0.4 * scatter(item, 3)), rgb(0x584a9c));
        break;
    case TrailId::stars: adrift.star({0, 0}, 0.05 + 0.09 * left, 5, 0.45, palette::gold); break;
    case TrailId::rainbow: still.disc({0, 0}, 0.05 + 0.09 * left, bow.at(number % bow.size())); break;
    case TrailId::hearts: draw_heart(pen.at(wander).scaled(0.02 + 0.1 * left), rgb(0xff6f8f)); break;
    case TrailId::feathers:
        adrift.ellipse({0, 0}, {0.15, 0.05}, rgb(0xd8f0ff));
        adrift.line({-0.2, 0}, {0.12, 0}, rgb(0x6a9ad0), 0.018);
        break;
    case TrailId::embers:
        still.disc(wander + Vec2{0, 0.3 * age}, 0.02 + 0.06 * left, engine::mix(palette::gold, palette::red, age));
        break;
    case TrailId::gears:
        adrift.star({0, 0}, 0.12, 8, 0.68, rgb(0xd8a444));
        adrift.disc({0, 0}, 0.04, palette::plum);
        break;
    case TrailId::lanterns: {
        const Pen lamp = still.at(wander + Vec2{0, 0.2 * age}).faded(number % 2 == 0 ? 1 : 0);
        lamp.box({{-0.04, -0.12}, {0.04, 0.12}}, palette::gold);
        lamp.ellipse({0, 0}, {0.11, 0.09}, palette::red);
        break;
    }
    case TrailId::confetti: adrift.box({{-0.08, -0.04}, {0.08, 0.04}}, bow.at(number * 5 % bow.size())); break;
    }
}

} // namespace hopstone
