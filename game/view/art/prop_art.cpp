#include "game/view/art/prop_art.hpp"

namespace hopstone {
namespace {

using engine::fraction;
using engine::mix;
using engine::rgb;

constexpr Colour wood = rgb(0x8a5a44);
constexpr Colour dark_wood = rgb(0x5c3a34);
constexpr Colour teal = rgb(0x2f9c9a);

void draw_quaver(const Pen& pen, const Colour& colour) {
    pen.ellipse({0, 0}, {0.065, 0.05}, colour);
    pen.lines({{0.052, 0}, {0.052, 0.22}, {0.14, 0.16}}, colour, 0.026);
}

} // namespace

void draw_lantern(const Pen& pen, Seconds clock, bool paid) {
    pen.box({{-0.62, 0}, {-0.38, 0.08}}, dark_wood, 0.03);
    pen.line({-0.5, 0.05}, {-0.5, 1.42}, wood, 0.07);
    pen.arc({-0.25, 1.42}, 0.25, 0, 0.5, wood, 0.06);
    const Pen hung = pen.at({0, 1.43}, 0.012 * wave(clock * 0.4));
    hung.glow({0, -0.36}, paid ? 1.1 : 0.55, palette::gold.faded(paid ? 0.8 : 0.35));
    hung.line({0, 0}, {0, -0.78}, palette::amber, 0.022);
    hung.ellipse({0, -0.36}, {0.27, 0.22},
                 paid ? engine::Paint(rgb(0xff8a3c), rgb(0xffc55e)) : engine::Paint(rgb(0xc22f35), rgb(0xe8503f)));
    hung.ring({0, -0.36}, {0.16, 0.215}, palette::gold.faded(0.6), 0.014);
    hung.ring({0, -0.36}, {0.055, 0.215}, palette::gold.faded(0.6), 0.014);
    for (const double y : {-0.14, -0.58}) {
        hung.box(Bounds::around({0, y}, {0.11, 0.032}), palette::amber, 0.02);
    }
    hung.line({0, -0.7}, {0, -0.8}, palette::red, 0.055);
}

void draw_chime(const Pen& pen, Seconds clock, bool paid) {
    for (const double side : {-1.0, 1.0}) {
        pen.line({0.56 * side, 0.03}, {0.5 * side, 1.35}, wood, 0.065);
    }
    const engine::Turns swing = paid ? 0.028 : 0.007;
    const double hertz = paid ? 0.9 : 0.45;
    for (int tube = 0; tube < 5; ++tube) {
        const Pen hung = pen.at({0.16 * (tube - 2), 1.32}, swing * wave(clock * hertz + 0.17 * tube));
        hung.line({0, 0}, {0, -0.15}, dark_wood, 0.014);
        hung.box({{-0.036, -0.72 + 0.075 * tube}, {0.036, -0.13}}, {rgb(0xd0952c), rgb(0xffe29a)}, 0.03);
    }
    pen.polygon({{-0.72, 1.3}, {0.72, 1.3}, {0.3, 1.48}, {0, 1.72}, {-0.3, 1.48}}, teal);
    pen.lines({{-0.8, 1.42}, {-0.68, 1.31}, {-0.3, 1.48}, {0, 1.72}, {0.3, 1.48}, {0.68, 1.31}, {0.8, 1.42}},
              mix(teal, engine::black, 0.3), 0.05);
}

void draw_kiosk(const Pen& pen, Seconds clock, bool paid) {
    // A barrel under an awning.
    for (const double side : {-1.0, 1.0}) {
        pen.line({0.56 * side, 0.03}, {0.56 * side, 1.2}, wood, 0.06);
    }
    pen.glow({0, 0.8}, 0.7, palette::gold.faded(paid ? 0.8 : 0));
    pen.ellipse({0, 0.32}, {0.44, 0.32}, {mix(teal, engine::black, 0.25), teal});
    pen.line({-0.22, 0.08}, {-0.22, 0.56}, palette::cream.faded(0.5), 0.03);
    pen.line({0.22, 0.08}, {0.22, 0.56}, palette::cream.faded(0.5), 0.03);
    pen.ellipse({0.05, 0.73}, {0.15, 0.12}, palette::cream);
    pen.line({-0.07, 0.73}, {-0.19, 0.82}, palette::cream, 0.045);
    pen.arc({0.2, 0.74}, 0.07, -0.25, 0.5, palette::cream, 0.03);
    for (int puff = 0; paid && puff < 3; ++puff) {
        const double risen = fraction(clock * 0.5 + puff / 3.0);
        pen.disc({-0.21 + 0.04 * wave(risen), 0.86 + 0.25 * risen}, 0.025 + 0.02 * risen,
                 engine::white.faded(1 - risen));
    }
    for (int stripe = 0; stripe < 7; ++stripe) {
        const double left = -0.7 + 0.2 * stripe;
        const Colour colour = stripe % 2 == 0 ? palette::red : palette::cream;
        pen.disc({left + 0.1, 1.17}, 0.1, colour);
        pen.polygon({{left - 0.012, 1.16}, {left + 0.212, 1.16}, {0, 1.72}}, colour);
    }
    pen.disc({0, 1.7}, 0.05, palette::gold);
}

void draw_music_box(const Pen& pen, Seconds clock, bool paid) {
    const Colour lacquer = rgb(0x7a3f8f);
    pen.box({{-0.56, 0.05}, {0.56, 1.55}}, {mix(lacquer, engine::black, 0.25), lacquer}, 0.56);
    pen.box({{-0.56, 0.05}, {0.56, 0.7}}, mix(lacquer, engine::black, 0.2), 0.06);
    pen.disc({0, 1}, 0.42, {rgb(0xb9a7e8), rgb(0xe9e2ff)});
    pen.line({0, 0.6}, {0, 0.95}, palette::amber, 0.03);
    const double turn = paid ? engine::rotation(clock * 0.5).cos : 1;
    pen.at({0, 1.02}).scaled({std::max(std::abs(turn), 0.12), 1}).star({0, 0}, 0.2, 5, 0.5, palette::amber);
    const Vec2 handle{0.72, 0.38 + 0.14 * (paid ? wave(clock) : 1)};
    pen.lines({{0.5, 0.38}, {0.66, 0.38}, {0.66, handle.y}, handle}, palette::amber, 0.04);
    pen.disc(handle + Vec2{0.02, 0}, 0.05, palette::red);
    for (int pin = 0; pin < 5; ++pin) {
        pen.line({0.16 * (pin - 2), 0.18}, {0.16 * (pin - 2), 0.46 - 0.04 * pin}, palette::gold, 0.04);
    }
    for (const double side : {-1.0, 1.0}) {
        pen.disc({0.44 * side, 0.05}, 0.06, palette::amber);
    }
    for (int note = 0; paid && note < 3; ++note) {
        const double risen = fraction(clock * 0.35 + note / 3.0);
        draw_quaver(pen.at({0.55 * (note - 1) + 0.1 * wave(risen), 1.3 + 0.9 * risen}).faded(wave(risen / 2) * 1.5),
                    palette::amber);
    }
}

void draw_gate(const Pen& pen, double width, Seconds clock) {
    const double half = width / 2 - 0.12;
    const auto on_string = [half](double x) { return Vec2{x, 1.66 - 0.4 * (1 - std::abs(x) / half)}; };
    for (int flag = 0; flag < 5; ++flag) {
        const Pen hung = pen.at(on_string(half * 0.36 * (flag - 2)), 0.015 * wave(clock * 0.7 + 0.2 * flag));
        hung.polygon({{-half * 0.16, 0}, {0, -0.3}, {half * 0.16, 0}}, flag % 2 == 0 ? palette::gold : palette::cream);
    }
    for (const double side : {-1.0, 1.0}) {
        pen.line({half * side, 0.03}, {half * side, 1.7}, palette::red, 0.1);
        pen.disc({half * side, 1.78}, 0.085, palette::gold);
    }
    pen.lines({on_string(-half), on_string(0), on_string(half)}, palette::red, 0.04);
    pen.star({0, 1.72}, 0.24, 5, 0.5, palette::amber);
}

void draw_flag(const Pen& pen, Seconds clock, const Colour& pole, const Colour& cloth) {
    const Vec2 tip{0.62, 0.92 + 0.04 * wave(clock * 0.8)};
    pen.polygon({{0, 1.14}, {0, 0.72}, tip}, cloth);
    pen.line({0, 0.02}, {0, 1.17}, pole, 0.045);
    pen.disc({0, 1.2}, 0.05, palette::gold);
}

void draw_best_flag(const Pen& pen, Seconds clock, const Colour& pole) {
    constexpr double side = 0.13;
    for (int column = 0; column < 4; ++column) {
        const double flutter = 0.012 * column * wave(clock * 0.8 - 0.2 * column);
        for (int row = 0; row < 3; ++row) {
            pen.box(Bounds::from_corner({column * side, 0.75 + row * side + flutter}, {side + 0.005, side + 0.005}),
                    (row + column) % 2 == 0 ? palette::plum : palette::cream);
        }
    }
    pen.line({0, 0.02}, {0, 1.17}, pole, 0.045);
    pen.disc({0, 1.2}, 0.05, palette::gold);
}

} // namespace hopstone
