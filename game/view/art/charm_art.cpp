#include "game/view/art/charm_art.hpp"

namespace hopstone {
namespace {

constexpr Colour emblem_ink = palette::plum;
constexpr Colour emblem_paper = palette::cream;

void flame_emblem(const Pen& pen, const Colour& colour) {
    pen.disc({0, -0.25}, 0.5, colour);
    pen.polygon({{-0.47, -0.08}, {0.47, -0.08}, {0.08, 0.95}}, colour);
}

void tea_emblem(const Pen& pen) {
    pen.ring({0.42, -0.15}, {0.2, 0.2}, emblem_ink, 0.11);
    pen.box({{-0.5, -0.52}, {0.36, 0.12}}, emblem_ink, 0.26);
    pen.box({{-0.5, -0.15}, {0.36, 0.12}}, emblem_ink, 0.03);
    for (const double x : {-0.25, 0.1}) {
        pen.lines({{x, 0.26}, {x + 0.08, 0.42}, {x, 0.6}}, emblem_paper, 0.1);
    }
}

void peach_emblem(const Pen& pen) {
    const Colour skin = engine::rgb(0xff8f7a);
    pen.disc({0, -0.1}, 0.57, emblem_ink);
    pen.disc({0, -0.1}, 0.49, skin);
    pen.arc({-0.5, -0.1}, 0.62, -0.1, 0.22, emblem_ink, 0.07);
    pen.at({0.26, 0.52}, 0.07).ellipse({0, 0}, {0.28, 0.13}, emblem_ink);
}

void umbrella_emblem(const Pen& pen) {
    pen.polygon({{-0.68, 0.02}, {0.68, 0.02}, {0.55, 0.36}, {0.28, 0.58}, {0, 0.64}, {-0.28, 0.58}, {-0.55, 0.36}},
                emblem_ink);
    pen.lines({{0, 0.1}, {0, -0.5}, {-0.13, -0.62}, {-0.28, -0.5}}, emblem_ink, 0.11);
    pen.polygon({{-0.2, 0.06}, {0.2, 0.06}, {0, 0.58}}, emblem_paper);
}

void turtle_emblem(const Pen& pen) {
    for (const double x : {-0.36, 0.22}) {
        pen.line({x, -0.1}, {x, -0.38}, emblem_ink, 0.2);
    }
    pen.disc({0.56, 0.05}, 0.19, emblem_ink);
    pen.polygon({{-0.64, -0.18}, {0.48, -0.18}, {0.36, 0.22}, {0.1, 0.44}, {-0.26, 0.44}, {-0.52, 0.22}}, emblem_ink);
    pen.star({-0.08, 0.12}, 0.2, 6, 0.8, emblem_paper);
}

void ember_emblem(const Pen& pen) {
    flame_emblem(pen.scaled(0.75), emblem_ink);
    flame_emblem(pen.at({0, -0.2}).scaled(0.38), palette::amber);
}

void spyglass_emblem(const Pen& pen) {
    const Pen tube = pen.at({0, 0}, 0.09);
    tube.box({{-0.72, -0.11}, {-0.2, 0.11}}, emblem_ink, 0.04);
    tube.box({{-0.32, -0.18}, {0.2, 0.18}}, emblem_ink, 0.04);
    tube.box({{0.12, -0.27}, {0.68, 0.27}}, emblem_ink, 0.05);
    tube.line({0.52, -0.17}, {0.52, 0.17}, emblem_paper, 0.09);
}

void mitten_emblem(const Pen& pen) {
    pen.box({{-0.26, -0.4}, {0.42, 0.62}}, emblem_ink, 0.33);
    pen.line({-0.15, -0.12}, {-0.48, 0.16}, emblem_ink, 0.26);
    pen.box({{-0.28, -0.62}, {0.44, -0.32}}, emblem_paper, 0.08);
}

void net_emblem(const Pen& pen) {
    for (const double turn : {0.125, -0.125}) {
        const Pen mesh = pen.at({0, 0}, turn);
        mesh.line({-0.58, 0}, {0.58, 0}, emblem_ink, 0.07);
        mesh.line({-0.48, 0.3}, {0.48, 0.3}, emblem_ink, 0.07);
        mesh.line({-0.48, -0.3}, {0.48, -0.3}, emblem_ink, 0.07);
    }
    pen.ring({0, 0}, {0.6, 0.6}, emblem_ink, 0.12);
}

void magpie_emblem(const Pen& pen) {
    pen.polygon({{-0.2, 0.05}, {-0.75, -0.3}, {-0.62, -0.48}, {-0.05, -0.25}}, emblem_ink);
    pen.at({0.03, -0.05}, 0.09).ellipse({0, 0}, {0.42, 0.28}, emblem_ink);
    pen.disc({0.32, 0.32}, 0.21, emblem_ink);
    pen.polygon({{0.46, 0.42}, {0.76, 0.3}, {0.46, 0.22}}, emblem_ink);
    pen.at({0.08, -0.11}, 0.1).ellipse({0, 0}, {0.22, 0.11}, emblem_paper);
    pen.line({0.08, -0.3}, {0.1, -0.58}, emblem_ink, 0.07);
}

void coin_emblem(const Pen& pen) {
    pen.disc({0, 0}, 0.6, emblem_ink);
    pen.ring({0, 0}, {0.46, 0.46}, palette::gold, 0.05);
    pen.box({{-0.17, -0.17}, {0.17, 0.17}}, palette::gold, 0.02);
}

void drum_emblem(const Pen& pen) {
    pen.box({{-0.52, -0.55}, {0.52, 0.15}}, emblem_ink, 0.16);
    pen.lines({{-0.4, -0.05}, {-0.2, -0.42}, {0, -0.1}, {0.2, -0.42}, {0.4, -0.05}}, emblem_paper, 0.06);
    pen.ellipse({0, 0.13}, {0.5, 0.15}, emblem_paper);
    pen.line({-0.08, 0.2}, {-0.45, 0.58}, emblem_ink, 0.1);
    pen.line({0.08, 0.2}, {0.45, 0.58}, emblem_ink, 0.1);
}

void anchor_emblem(const Pen& pen) {
    pen.ring({0, 0.5}, {0.14, 0.14}, emblem_ink, 0.1);
    pen.line({0, 0.34}, {0, -0.58}, emblem_ink, 0.13);
    pen.line({-0.26, 0.2}, {0.26, 0.2}, emblem_ink, 0.12);
    pen.arc({0, -0.06}, 0.53, 0.52, 0.46, emblem_ink, 0.14);
}

void kite_emblem(const Pen& pen) {
    const Pen sail = pen.at({0.12, 0.15}, -0.07);
    sail.polygon({{0, 0.56}, {-0.4, 0.14}, {0, -0.48}, {0.4, 0.14}}, emblem_ink);
    sail.polygon({{0, 0.42}, {0, 0.14}, {0.27, 0.14}}, emblem_paper);
    pen.lines({{-0.08, -0.26}, {-0.08, -0.52}, {-0.34, -0.45}, {-0.46, -0.6}}, emblem_ink, 0.08);
}

void lamp_emblem(const Pen& pen) {
    pen.line({0, 0.7}, {0, -0.7}, emblem_ink, 0.08);
    pen.box({{-0.22, -0.5}, {0.22, 0.5}}, emblem_ink, 0.04);
    pen.ellipse({0, 0}, {0.55, 0.4}, emblem_ink);
    pen.ring({0, 0}, {0.24, 0.33}, emblem_paper, 0.07);
}

void banner_emblem(const Pen& pen) {
    pen.line({-0.4, -0.6}, {-0.4, 0.58}, emblem_ink, 0.11);
    pen.polygon({{-0.4, 0.52}, {-0.4, -0.08}, {0.6, -0.08}, {0.34, 0.22}, {0.6, 0.52}}, emblem_ink);
    pen.star({-0.02, 0.22}, 0.18, 5, 0.5, emblem_paper);
}

void purse_emblem(const Pen& pen) {
    pen.ellipse({0, -0.2}, {0.54, 0.45}, emblem_ink);
    pen.polygon({{0, 0.05}, {0.32, 0.6}, {-0.32, 0.6}}, emblem_ink);
    pen.line({-0.2, 0.27}, {0.2, 0.27}, emblem_paper, 0.08);
    draw_heart(pen.at({0, -0.2}).scaled(0.26), emblem_paper);
}

void chilli_emblem(const Pen& pen) {
    pen.line({0.3, 0.2}, {0.12, -0.2}, emblem_ink, 0.44);
    pen.polygon({{0.2, -0.4}, {0.05, 0.02}, {-0.66, -0.46}, {-0.2, -0.53}}, emblem_ink);
    pen.lines({{0.33, 0.38}, {0.32, 0.56}, {0.14, 0.66}}, emblem_paper, 0.11);
}

void candle_emblem(const Pen& pen) {
    pen.box({{-0.2, -0.55}, {0.2, 0.1}}, emblem_ink, 0.04);
    pen.line({-0.42, -0.56}, {0.42, -0.56}, emblem_ink, 0.13);
    flame_emblem(pen.at({0, 0.39}).scaled(0.34), emblem_paper);
}

void crown_emblem(const Pen& pen) {
    pen.box({{-0.52, -0.45}, {0.52, -0.05}}, emblem_ink, 0.04);
    for (const double x : {-1.0, 0.0, 1.0}) {
        pen.polygon({{0.3 * x - 0.22, -0.1}, {0.3 * x + 0.22, -0.1}, {0.56 * x, 0.45}}, emblem_ink);
        pen.disc({0.56 * x, 0.42}, 0.1, emblem_paper);
    }
}

void needle_emblem(const Pen& pen) {
    const Pen along = pen.at({0, 0}, -0.11);
    along.polygon({{-0.13, 0.4}, {0, -0.8}, {0.13, 0.4}}, emblem_ink);
    along.ellipse({0, 0.46}, {0.16, 0.3}, emblem_ink);
    pen.lines({{0.32, 0.38}, {0.56, 0.02}, {0.3, -0.25}, {0.42, -0.52}}, emblem_paper, 0.08);
}

void glass_emblem(const Pen& pen) {
    pen.polygon({{-0.42, 0.58}, {-0.36, 0.1}, {0, -0.16}, {0.36, 0.1}, {0.42, 0.58}}, emblem_ink);
    pen.line({0, 0}, {0, -0.56}, emblem_ink, 0.1);
    pen.line({-0.28, -0.58}, {0.28, -0.58}, emblem_ink, 0.11);
    pen.lines({{0.02, 0.56}, {-0.1, 0.36}, {0.1, 0.25}, {0, 0.06}}, emblem_paper, 0.07);
}

} // namespace

void draw_charm(const Pen& pen, Charm charm) {
    // In the order of Charm, and of CharmFamily.
    static constexpr std::array<void (*)(const Pen&), charm_names.size()> emblems{
        tea_emblem,    peach_emblem,  umbrella_emblem, turtle_emblem, ember_emblem,  spyglass_emblem, mitten_emblem,
        net_emblem,    magpie_emblem, coin_emblem,     drum_emblem,   anchor_emblem, kite_emblem,     lamp_emblem,
        banner_emblem, purse_emblem,  chilli_emblem,   candle_emblem, crown_emblem,  needle_emblem,   glass_emblem};
    static constexpr std::array grounds{palette::mint, palette::gold, engine::rgb(0xff8a70)};
    pen.disc({0, 0}, 1.04, palette::plum.faded(0.5));
    pen.disc({0, 0}, 1, palette::cream);
    pen.disc({0, 0}, 0.9, grounds.at(static_cast<std::size_t>(family_of(charm))));
    emblems.at(static_cast<std::size_t>(charm))(pen);
}

void draw_heart(const Pen& pen, const Colour& colour) {
    pen.disc({-0.46, 0.36}, 0.54, colour);
    pen.disc({0.46, 0.36}, 0.54, colour);
    pen.polygon({{-0.87, 0.01}, {0, -0.92}, {0.87, 0.01}, {0, 0.4}}, colour);
}

void draw_tent(const Pen& pen) {
    const Colour canvas = engine::rgb(0xf0a05a);
    pen.line({0, 1.2}, {0, 1.65}, palette::plum, 0.07);
    pen.polygon({{0, 1.68}, {0, 1.38}, {0.45, 1.53}}, palette::ball);
    pen.polygon({{-1, 0}, {1, 0}, {0, 1.3}}, canvas);
    pen.polygon({{0, 0}, {1, 0}, {0, 1.3}}, engine::mix(canvas, palette::red, 0.25));
    pen.polygon({{-0.35, 0}, {0.35, 0}, {0, 0.8}}, palette::plum);
}

} // namespace hopstone
