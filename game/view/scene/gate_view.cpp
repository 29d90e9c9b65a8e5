#include "game/view/scene/gate_view.hpp"

#include "game/view/art/charm_art.hpp"
#include "game/view/art/style/placement.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

/// In a label's metres, which grow on a small screen.
constexpr double floating_radius = 0.3;
constexpr double floating_height = 0.45;
/// Clear of a ball that rests under it, in the world's metres.
constexpr double floating_gap = 0.45;

constexpr double card_emblem_room = 44;
constexpr double card_name_height = type_size::body * engine::line_spacing;

Pen floating_pen(const Pen& world, const Piece& gate, std::size_t part, const Looks& looks) {
    return label_pen(world, {gate.at.x + gate.mark_of_part(part), gate.top() + floating_gap}, looks)
        .at({0, floating_height})
        .scaled(floating_radius);
}

/// A card is either a column with its text centred, or a row that begins with its emblem.
struct CardShape {
    double width;
    bool is_row;

    [[nodiscard]] engine::TextStyle style() const {
        return {type_size::small, palette::cream, Weight::regular, is_row ? Align::left : Align::centre,
                width - 2 * space::gap - (is_row ? card_emblem_room : 0)};
    }

    [[nodiscard]] double height(const Pen& pen, Charm charm, const Words& words) const {
        return card_name_height + engine::paragraph_size(pen, charm_text(charm, words), style()).y + 1.5 * space::gap;
    }
};

void draw_gate_card(const Pen& pen, const Bounds& box, const CardShape& shape, Charm charm, const Words& words) {
    pen.box(box, palette::plum, space::inset);
    reserve(pen, box);
    const double x = shape.is_row ? box.min.x + space::gap + card_emblem_room : box.centre().x;
    const double top = box.min.y + 0.75 * space::gap;
    const engine::TextStyle style = shape.style();
    engine::write(pen, words.in("charm", name_of(charm)), {x, top + card_name_height / 2},
                  {type_size::body, palette::gold, Weight::bold, style.align});
    engine::write_paragraph(pen, charm_text(charm, words),
                            {x, top + card_name_height + style.size * engine::line_spacing / 2}, style);
    if (shape.is_row) {
        draw_charm(pen.at({box.min.x + card_emblem_room / 2 + space::tight, box.centre().y}).scaled({17, -17}), charm);
    }
}

} // namespace

void draw_gate_signs(const Pen& world, const Piece& gate, bool is_passed, Seconds clock, const Looks& looks) {
    if (is_passed) {
        draw_tent(world.at({gate.at.x + gate.size.x / 2 - 0.5, gate.top()}).scaled(0.5));
        return;
    }
    for (std::size_t part = 0; part < gate.gate->size(); ++part) {
        const Pen pen = floating_pen(world, gate, part, looks);
        reserve(pen, Bounds::around({0, 0}, {1, 1}));
        pen.glow({0, 0}, 1.9, palette::gold.faded(0.4));
        draw_charm(pen.at({0, 0.1 * wave(clock * 0.4 + 0.3 * static_cast<double>(part))}), gate.gate->at(part));
    }
}

void draw_gate_cards(const Page& page, const engine::Camera& camera, const Piece& gate, const Looks& looks) {
    constexpr double widest_card = 196;
    const Pen world = camera.pen(page.pen.list());
    const auto over_charm = [&](std::size_t part) {
        const Vec2 pixel = floating_pen(world, gate, part, looks).to_pixels(Vec2{0, 1.2});
        return (pixel - page.pen.to_pixels(Vec2{0, 0})) / page.pen.zoom();
    };
    // On a short page the cards are level with the score.
    const double left = page.size.y < 500 ? 170 : space::gap;
    const double room = page.size.x - left - space::gap;
    const bool is_row = is_narrow(page.size);
    const CardShape shape{is_row ? page.size.x - 2 * space::gap : std::min((room - 2 * space::gap) / 3, widest_card),
                          is_row};
    double height = 0;
    for (const Charm charm : *gate.gate) {
        height = std::max(height, shape.height(page.pen, charm, looks.words));
    }
    const Vec2 stride = is_row ? Vec2{0, height + space::tight} : Vec2{shape.width + space::gap, 0};
    const Vec2 all = Vec2{shape.width, height} + 2.0 * stride;
    const Vec2 middle = over_charm(1);
    const Vec2 corner{is_row ? space::gap : std::max(std::min(middle.x - all.x / 2, left + room - all.x), left),
                      std::max(middle.y - space::inset - all.y, space::tight)};
    for (std::size_t part = 0; part < gate.gate->size(); ++part) {
        const Bounds box = Bounds::from_corner(corner + stride * static_cast<double>(part), {shape.width, height});
        if (!is_row) {
            const Vec2 tip = over_charm(part);
            const Vec2 base = box.grown(-space::section).nearest(tip);
            page.pen.polygon({{base.x - 8, box.max.y - 1}, {base.x + 8, box.max.y - 1}, tip}, palette::plum);
        }
        draw_gate_card(page.pen, box, shape, gate.gate->at(part), looks.words);
    }
}

} // namespace hopstone
