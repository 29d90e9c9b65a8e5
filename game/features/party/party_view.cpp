#include "game/features/party/party.hpp"
#include "game/view/art/characters.hpp"
#include "game/view/art/emblems.hpp"

#include <algorithm>
#include <cmath>

namespace hopstone {
namespace {

constexpr Vec2 chip_size{184, 70};
constexpr double chip_gap = 14;

/// Pale enough to be read on a dark plate.
Colour ink_of(int player) {
    return engine::mix(character_of(party_ball(player)).colour, engine::white, 0.3);
}

/// Every player and their lives along the top, and over the ball whose turn it is and how long is left.
class PartyHud final : public Hud {
public:
    PartyHud(const PartyMatch& match, const Scene& scene, const Looks& looks)
        : match_(match), scene_(scene), looks_(looks) {}

    void draw(const Page& page) const override {
        const int players = match_.turns().players();
        const auto [columns, scale] = grid_on(page);
        const Pen pen = page.pen.at({page.size.x / 2, 20}).scaled(scale);
        for (int player = 0; player < players; ++player) {
            const int row = player / columns;
            const Vec2 place{player % columns - (columns - 1) / 2.0, row + 0.5};
            draw_player(pen.at(place * (chip_size + chip_gap)), player);
        }
    }

    void draw_advice(const Page& page, const Prompt& prompt) const override {
        if (!match_.ready()) {
            return;
        }
        draw_turn(page);
        const auto [columns, scale] = grid_on(page);
        const int rows = (match_.turns().players() + columns - 1) / columns;
        const double under_chips = std::max(28 + rows * (chip_size.y + chip_gap) * scale, 90.0);
        if (const auto notches = match_.notches()) {
            draw_plate(page, looks_.words.say("play.charge", *notches), under_chips, 23);
        } else if (match_.world().score().jumps == 0) {
            draw_plate(page, prompt.jump, under_chips, 23);
        }
    }

private:
    /// How the players' chips are laid out.
    struct Grid {
        int columns;
        double scale;
    };

    // Whose turn it is shows by size, by a ring and by the ball's own outline, so it needs no colour.
    void draw_player(const Pen& pen, int player) const {
        const TurnOrder& turns = match_.turns();
        const bool has_turn = player == turns.turn();
        const Colour ink = ink_of(player);
        const Pen chip = pen.scaled(has_turn ? 1.06 : 0.9).faded(turns.lives_of(player) > 0 ? 1 : 0.4);
        const Bounds plate = Bounds::around({0, 0}, chip_size / 2.0);
        chip.box(plate, palette::plum.faded(0.95), 35);
        if (has_turn) {
            chip.outline(plate.grown(-1), ink, 34, 5);
        }
        draw_portrait(chip, {-52, 6}, 19, party_ball(player));
        engine::write(chip, looks_.words.in("outfit", name_of(party_ball(player))), {-18, -12},
                      {21, palette::cream, Weight::bold, Align::left, 96});
        for (int life = 0; life < match_.setup().party.lives; ++life) {
            const Vec2 at{-10 + 22 * life, 16};
            if (life < turns.lives_of(player)) {
                chip.disc(at, 7, ink);
            } else {
                chip.ring(at, {6, 6}, ink.faded(0.5), 1.5);
            }
        }
    }

    [[nodiscard]] Grid grid_on(const Page& page) const {
        const int players = match_.turns().players();
        const int columns = page.wide() || players <= 4 ? players : (players + 1) / 2;
        // Clear of the pause button.
        return {columns, std::min(1.0, (page.size.x - 170) / (columns * (chip_size.x + chip_gap)))};
    }

    void draw_turn(const Page& page) const {
        DrawList& list = page.pen.list();
        const Vec2 ball =
            scene_.camera().pen(list).to_pixels(match_.world().ball().position + Vec2{0, 0.85}) / page.pen.zoom();
        const double x = std::clamp(ball.x, 130.0, page.size.x - 130);
        const std::optional<Seconds> left = match_.time_left();
        const int player = match_.turns().turn();
        const std::string_view name = looks_.words.in("outfit", name_of(party_ball(player)));
        const engine::TextStyle style{34, ink_of(player), Weight::bold, Align::centre, 200};
        const Vec2 at{x, ball.y - (left ? 78 : 34)};
        page.pen.box(Bounds::around(at, {engine::text_width(page.pen, name, style) / 2 + 24, 27}),
                     palette::plum.faded(0.95), 27);
        engine::write(page.pen, name, at, style);
        if (left) {
            write_on_sky(
                page, looks_.words.say("party.seconds", static_cast<int>(std::ceil(*left))), {x, ball.y - 24},
                {.size = *left < 3 ? 36.0 : 26.0, .weight = Weight::bold, .align = Align::centre, .even_digits = true},
                scene_.land());
        }
    }

    const PartyMatch& match_;
    const Scene& scene_;
    const Looks& looks_;
};

} // namespace

MatchView Party::view_of(const PartyMatch& match) const {
    auto scene = jump_scene(ui_.looks(), ui_.sounds(), match, endless_framing());
    auto hud = std::make_unique<PartyHud>(match, *scene, ui_.looks());
    return {std::move(scene), std::move(hud)};
}

} // namespace hopstone
