#include "game/view/art/characters.hpp"

#include <array>

namespace hopstone {
namespace {

using engine::mix;
using engine::rgb;
using engine::white;

constexpr Colour pink = rgb(0xff9fb4);
constexpr Colour straw = rgb(0xf0d08e);

void leaf(const Pen& pen, const Colour& /*colour*/, Seconds clock) {
    const Pen stem = pen.at({0, 0.9}, 0.02 * wave(clock * 0.6));
    stem.line({0, 0}, {0.05, 0.35}, rgb(0x3d8a4a), 0.11);
    stem.at({0.36, 0.58}, 0.11).ellipse({0, 0}, {0.45, 0.22}, rgb(0x4fb860));
    stem.at({-0.2, 0.48}, -0.1).ellipse({0, 0}, {0.27, 0.14}, rgb(0x6fd078));
}

void freckles(const Pen& pen, const Colour& colour, Seconds /*clock*/) {
    for (const Vec2 at : {Vec2{-0.55, -0.24}, {-0.4, -0.33}, {0.4, -0.27}}) {
        pen.disc(at, 0.035, mix(colour, palette::eye, 0.5));
    }
}

void cat_ears(const Pen& pen, const Colour& colour, Seconds clock) {
    pen.lines({{-0.8, -0.5}, {-1.3, -0.35}, {-1.4 + 0.12 * wave(clock * 0.5), 0.25}}, colour, 0.22);
    for (const double side : {-1.0, 1.0}) {
        pen.polygon({{0.88 * side, 0.4}, {0.85 * side, 1.32}, {0.15 * side, 0.9}}, colour);
        pen.polygon({{0.72 * side, 0.7}, {0.73 * side, 1.1}, {0.4 * side, 0.88}}, pink);
    }
}

void whiskers(const Pen& pen, const Colour& /*colour*/, Seconds /*clock*/) {
    for (const double side : {-1.0, 1.0}) {
        pen.line({0.4 * side, -0.24}, {0.85 * side, -0.16}, white, 0.045);
        pen.line({0.4 * side, -0.34}, {0.83 * side, -0.42}, white, 0.045);
    }
}

void straw_hat(const Pen& pen, const Colour& /*colour*/, Seconds /*clock*/) {
    pen.polygon({{-1.35, 0.55}, {1.35, 0.55}, {0, 1.45}}, straw);
    pen.line({-1.3, 0.56}, {1.3, 0.56}, mix(straw, palette::eye, 0.25), 0.09);
}

void grass_stalk(const Pen& pen, const Colour& /*colour*/, Seconds clock) {
    pen.line({0.1, -0.36}, {0.95, -0.2 + 0.05 * wave(clock * 0.8)}, straw, 0.06);
}

void long_ears(const Pen& pen, const Colour& colour, Seconds clock) {
    pen.disc({-0.98, -0.45}, 0.26, white);
    for (const double side : {-1.0, 1.0}) {
        const Pen ear = pen.at({0.35 * side, 0.7}, -0.03 * side + 0.012 * wave(clock * 0.7 + side));
        ear.ellipse({0, 0.62}, {0.25, 0.68}, colour);
        ear.ellipse({0, 0.66}, {0.11, 0.46}, pink);
    }
}

void buck_teeth(const Pen& pen, const Colour& /*colour*/, Seconds /*clock*/) {
    pen.box({{-0.1, -0.56}, {0.1, -0.36}}, white, 0.04);
    pen.ellipse({0, -0.2}, {0.08, 0.055}, rgb(0xd8507a));
}

void frog_brows(const Pen& pen, const Colour& colour, Seconds /*clock*/) {
    for (const double x : {-0.3, 0.55}) {
        pen.disc({x, 0.88}, 0.38, colour);
        pen.disc({x + 0.04, 0.98}, 0.17, mix(colour, white, 0.6));
    }
}

void wide_grin(const Pen& pen, const Colour& /*colour*/, Seconds /*clock*/) {
    pen.arc({-0.05, 0.2}, 0.62, 0.63, 0.24, palette::eye, 0.07);
}

void bib_and_scarf(const Pen& pen, const Colour& /*colour*/, Seconds clock) {
    pen.ellipse({0.27, -0.02}, {0.7, 0.72}, white);
    pen.line({-0.72, -0.62}, {0.72, -0.62}, palette::red, 0.24);
    pen.line({-0.72, -0.62}, {-1.3, -0.5 + 0.12 * wave(clock)}, palette::red, 0.22);
}

void beak(const Pen& pen, const Colour& /*colour*/, Seconds /*clock*/) {
    pen.polygon({{-0.12, -0.16}, {0.62, -0.28}, {-0.12, -0.42}}, palette::amber);
}

void bandana(const Pen& pen, const Colour& /*colour*/, Seconds clock) {
    const Colour cloth = rgb(0x8c2f5a);
    pen.line({-0.85, 0.2}, {0.85, 0.2}, cloth, 0.56);
    pen.line({-1, 0.25}, {-1.55, 0.5 + 0.12 * wave(clock * 1.1)}, cloth, 0.17);
    pen.line({-1, 0.2}, {-1.5, -0.1 + 0.12 * wave(clock * 1.1 + 0.3)}, cloth, 0.17);
    pen.ellipse({0.37, 0.17}, {0.5, 0.22}, palette::cream);
}

void wings(const Pen& pen, const Colour& /*colour*/, Seconds clock) {
    for (const double turn : {0.04, 0.15}) {
        pen.at({-0.35, 0.7}, turn + 0.015 * wave(clock * 2)).ellipse({0, 0.5}, {0.3, 0.55}, rgb(0xe4f4ff).faded(0.85));
    }
    pen.line({0.35, 0.8}, {0.6, 1.35}, palette::eye, 0.07);
    pen.disc({0.6, 1.35}, 0.11, palette::eye);
    pen.polygon({{-0.9, -0.3}, {-1.35, -0.15}, {-0.95, 0.05}}, palette::eye);
}

void stripes(const Pen& pen, const Colour& /*colour*/, Seconds /*clock*/) {
    pen.line({-0.3, -0.83}, {-0.3, 0.83}, palette::eye, 0.2);
    pen.line({-0.7, -0.58}, {-0.7, 0.58}, palette::eye, 0.18);
}

void pointed_hat(const Pen& pen, const Colour& /*colour*/, Seconds /*clock*/) {
    const Colour felt = rgb(0x3b2f96);
    pen.polygon({{-0.68, 0.7}, {0.68, 0.7}, {-0.25, 2.05}}, felt);
    pen.line({-1, 0.68}, {1, 0.68}, felt, 0.2);
    pen.star({-0.05, 1.12}, 0.24, 5, 0.45, palette::gold);
}

void beard(const Pen& pen, const Colour& /*colour*/, Seconds /*clock*/) {
    pen.polygon({{-0.42, -0.3}, {0, -0.22}, {0.42, -0.3}, {0.05, -1.1}}, white);
}

void aerial(const Pen& pen, const Colour& colour, Seconds clock) {
    const Colour steel = mix(colour, palette::eye, 0.45);
    pen.line({0, 0.9}, {0, 1.45}, steel, 0.1);
    pen.disc({0, 1.55}, 0.19, mix(palette::ball, palette::gold, 0.5 + 0.5 * wave(clock * 0.5)));
    pen.box({{-1.2, -0.3}, {1.2, 0.3}}, steel, 0.1);
}

void visor(const Pen& pen, const Colour& /*colour*/, Seconds /*clock*/) {
    pen.box({{-0.25, -0.14}, {0.9, 0.5}}, rgb(0x9ff5e6), 0.2);
    for (const double x : {0.15, 0.35, 0.55}) {
        pen.line({x, -0.55}, {x, -0.38}, palette::eye, 0.07);
    }
}

void flames(const Pen& pen, const Colour& /*colour*/, Seconds clock) {
    for (const double tongue : {0.0, 1.0, 2.0}) {
        const Pen flame = pen.at({0, 0}, 0.02 + 0.09 * tongue);
        flame.polygon({{-0.5, 0.7}, {0.5, 0.7}, {-0.2, 1.7 + 0.15 * wave(clock * 1.3 + tongue * 0.4)}},
                      mix(palette::gold, palette::ball, tongue / 2));
    }
}

void keen_brows(const Pen& pen, const Colour& /*colour*/, Seconds /*clock*/) {
    pen.line({-0.42, 0.36}, {-0.1, 0.25}, palette::eye, 0.07);
    pen.line({0.42, 0.36}, {0.1, 0.25}, palette::eye, 0.07);
}

void crown(const Pen& pen, const Colour& /*colour*/, Seconds /*clock*/) {
    const Colour metal = rgb(0xe08a10);
    pen.box({{-0.58, 0.74}, {0.58, 1.05}}, metal, 0.05);
    for (const double x : {-0.5, 0.0, 0.5}) {
        pen.polygon({{x * 0.7 - 0.23, 1}, {x * 0.7 + 0.23, 1}, {x * 1.25, 1.52}}, metal);
        pen.disc({x * 1.25, 1.52}, 0.1, palette::ball);
    }
}

void moustache(const Pen& pen, const Colour& /*colour*/, Seconds /*clock*/) {
    for (const double side : {-1.0, 1.0}) {
        pen.lines({{0, -0.27}, {0.28 * side, -0.38}, {0.48 * side, -0.25}}, rgb(0x7a4520), 0.12);
    }
}

void flying_cap(const Pen& pen, const Colour& /*colour*/, Seconds clock) {
    const Colour leather = rgb(0x7a4a2c);
    pen.arc({0, 0}, 0.84, 0.11, 0.46, leather, 0.4);
    for (const double x : {0.0, 0.48}) {
        pen.disc({x, 0.8}, 0.26, straw);
        pen.disc({x, 0.8}, 0.17, rgb(0xa8e6ff));
    }
    pen.line({-0.6, -0.7}, {0.65, -0.7}, white, 0.22);
    pen.line({-0.65, -0.68}, {-1.45, -0.45 + 0.15 * wave(clock * 1.2)}, white, 0.2);
}

void shaggy_fur(const Pen& pen, const Colour& colour, Seconds /*clock*/) {
    for (const double side : {-1.0, 1.0}) {
        pen.polygon({{0.4 * side, 0.8}, {0.8 * side, 0.5}, {0.95 * side, 1.35}}, rgb(0x8a9ab8));
        pen.at({0, 0.05}, 0.03 * side).star({0, 0}, 1.2, 8, 0.8, mix(colour, rgb(0x9ab8d8), 0.3));
    }
}

void blue_face(const Pen& pen, const Colour& /*colour*/, Seconds /*clock*/) {
    pen.ellipse({0.3, 0}, {0.62, 0.58}, rgb(0x8cc4f0));
}

void plume(const Pen& pen, const Colour& /*colour*/, Seconds clock) {
    pen.at({-0.3, 1.15}, -0.08 + 0.012 * wave(clock * 0.7)).ellipse({0, 0}, {0.62, 0.26}, palette::red);
}

void raised_visor(const Pen& pen, const Colour& colour, Seconds /*clock*/) {
    const Colour steel = mix(colour, palette::eye, 0.4);
    pen.ellipse({0.33, -0.02}, {0.6, 0.55}, rgb(0xffd9b8));
    pen.polygon({{-0.45, 0.35}, {1.15, 0.62}, {0.5, 1}}, steel);
    pen.disc({-0.45, 0.35}, 0.14, palette::gold);
}

void air_tank(const Pen& pen, const Colour& /*colour*/, Seconds /*clock*/) {
    pen.box({{-1.45, -0.55}, {-0.7, 0.45}}, rgb(0xd8dce8), 0.2);
    pen.disc({0, 0}, 1.22, rgb(0xbfe6ff).faded(0.55));
}

void space_helmet(const Pen& pen, const Colour& /*colour*/, Seconds /*clock*/) {
    pen.ring({0, 0}, {1.2, 1.2}, white, 0.09);
    pen.arc({0, 0}, 1, 0.27, 0.13, white, 0.11);
    pen.line({-0.62, -0.88}, {0.62, -0.88}, white, 0.24);
}

void dragon_wing(const Pen& pen, const Colour& colour, Seconds clock) {
    const Colour dark = mix(colour, palette::eye, 0.35);
    pen.at({-0.6, 0.3}, 0.02 * wave(clock * 0.9))
        .polygon({{0.2, -0.3}, {0, 0.3}, {-0.7, 1}, {-0.75, 0.3}, {-1, -0.15}}, dark);
    for (const double x : {-0.1, 0.45}) {
        pen.polygon({{x - 0.2, 0.8}, {x + 0.2, 0.8}, {x - 0.2, 1.5}}, palette::gold);
    }
}

void fangs(const Pen& pen, const Colour& /*colour*/, Seconds /*clock*/) {
    pen.line({-0.3, -0.36}, {0.34, -0.36}, palette::eye, 0.07);
    for (const double x : {-0.18, 0.22}) {
        pen.polygon({{x - 0.08, -0.37}, {x + 0.08, -0.37}, {x, -0.62}}, white);
    }
}

void ear_tufts(const Pen& pen, const Colour& colour, Seconds /*clock*/) {
    for (const double side : {-1.0, 1.0}) {
        pen.polygon({{0.8 * side, 0.5}, {0.95 * side, 1.25}, {0.2 * side, 0.9}}, mix(colour, palette::eye, 0.25));
    }
}

void owl_mask(const Pen& pen, const Colour& colour, Seconds /*clock*/) {
    pen.ellipse({-0.62, -0.25}, {0.28, 0.48}, mix(colour, palette::eye, 0.25));
    pen.disc({0.08, 0.15}, 0.38, palette::cream);
    pen.disc({0.6, 0.15}, 0.36, palette::cream);
}

void brush_tail(const Pen& pen, const Colour& colour, Seconds clock) {
    const Pen tail = pen.at({-0.8, -0.4}, 0.37 + 0.015 * wave(clock * 0.6));
    tail.ellipse({0.5, 0}, {0.62, 0.32}, colour);
    tail.ellipse({0.92, 0}, {0.26, 0.2}, white);
    for (const double side : {-1.0, 1.0}) {
        pen.polygon({{0.85 * side, 0.45}, {0.72 * side, 1.5}, {0.1 * side, 0.9}}, mix(colour, palette::eye, 0.45));
    }
}

void white_muzzle(const Pen& pen, const Colour& /*colour*/, Seconds /*clock*/) {
    pen.ellipse({0.3, -0.42}, {0.58, 0.38}, white);
}

void round_ears(const Pen& pen, const Colour& /*colour*/, Seconds /*clock*/) {
    pen.disc({-0.62, 0.82}, 0.34, palette::eye);
    pen.disc({0.62, 0.82}, 0.34, palette::eye);
}

void eye_patches(const Pen& pen, const Colour& /*colour*/, Seconds /*clock*/) {
    for (const double side : {-1.0, 1.0}) {
        pen.at({0.27 * side, 0.02}, 0.05 * side).ring({0, 0}, {0.17, 0.24}, palette::eye, 0.11);
    }
    pen.ellipse({0, -0.24}, {0.09, 0.06}, palette::eye);
}

void cocked_hat(const Pen& pen, const Colour& /*colour*/, Seconds /*clock*/) {
    pen.polygon({{-1.3, 0.6}, {1.3, 0.6}, {0.7, 1.1}, {0, 1.5}, {-0.7, 1.1}}, palette::plum);
    pen.line({-1.25, 0.62}, {1.25, 0.62}, palette::gold, 0.09);
    pen.disc({0.05, 1.05}, 0.17, white);
    pen.ring({-0.9, -0.42}, {0.15, 0.15}, palette::gold, 0.07);
}

void eye_patch(const Pen& pen, const Colour& /*colour*/, Seconds /*clock*/) {
    pen.line({-0.9, -0.08}, {0.2, 0.42}, palette::eye, 0.06);
    pen.disc({-0.24, 0.08}, 0.22, palette::eye);
}

} // namespace

const Character& character_of(BallId ball) {
    // In the order of BallId.
    static const std::array<Character, ball_names.size()> characters{{
        {.colour = palette::ball},
        {.colour = rgb(0xff6f5a), .back = leaf, .face = freckles},
        {.colour = rgb(0x55a4ff), .back = cat_ears, .face = whiskers, .eye_scale = {0.85, 1.2}},
        {.colour = rgb(0x45cf96), .front = straw_hat, .face = grass_stalk, .eye_scale = {1.1, 0.6}},
        {.colour = rgb(0xffd3e0), .back = long_ears, .face = buck_teeth},
        {.colour = rgb(0x94d33c), .back = frog_brows, .face = wide_grin, .eye_scale = {1.2, 0.9}, .has_mouth = false},
        {.colour = rgb(0x4a6094), .front = bib_and_scarf, .face = beak, .eye_scale = {0.9, 0.8}, .has_mouth = false},
        {.colour = rgb(0xe0a070), .front = bandana, .eye_scale = {1, 0.75}},
        {.colour = rgb(0xffcf33), .back = wings, .front = stripes, .eye_scale = {1.2, 1.15}},
        {.colour = rgb(0xb890ff), .front = pointed_hat, .face = beard, .eye_scale = {0.9, 0.8}, .has_mouth = false},
        {.colour = rgb(0xb4c2d2), .back = aerial, .front = visor, .eye_scale = {0.8, 1}, .has_mouth = false},
        {.colour = rgb(0xff9a3c), .back = flames, .face = keen_brows},
        {.colour = palette::gold, .front = crown, .face = moustache, .has_mouth = false},
        {.colour = rgb(0xffb08a), .front = flying_cap},
        {.colour = rgb(0xf2f8ff), .back = shaggy_fur, .front = blue_face},
        {.colour = rgb(0xc4ccdc), .back = plume, .front = raised_visor},
        {.colour = rgb(0xff8a5c), .back = air_tank, .front = space_helmet},
        {.colour = rgb(0x35b88a), .back = dragon_wing, .face = fangs, .eye_scale = {0.8, 1.2}, .has_mouth = false},
        {.colour = rgb(0xa9805a),
         .back = ear_tufts,
         .front = owl_mask,
         .face = beak,
         .eye_scale = {1.4, 1.1},
         .has_mouth = false},
        {.colour = rgb(0xf2762e), .back = brush_tail, .front = white_muzzle, .eye_scale = {1, 0.8}},
        {.colour = rgb(0xfaf6f0), .back = round_ears, .face = eye_patches, .eye_scale = {0.7, 0.7}},
        {.colour = rgb(0xf0a078), .front = cocked_hat, .face = eye_patch},
    }};
    return characters.at(static_cast<std::size_t>(ball));
}

} // namespace hopstone
