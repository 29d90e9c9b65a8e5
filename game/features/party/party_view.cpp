#include "game/features/party/party.hpp"
#include "game/view/art/characters.hpp"
#include "game/view/art/emblems.hpp"
#include "game/view/scene/wording.hpp"

#include <algorithm>
#include <cmath>

namespace hopstone {
namespace {

/// A chip has room for its player's ball and lives, and on a wide page for a short name.
constexpr Vec2 small_chip{64, 36};
constexpr Vec2 named_chip{150, 52};
constexpr double least_named_width = 118;

/// Pale enough to be read on a dark plate.
Colour ink_of(int player) {
    return engine::mix(character_of(party_ball(player)).colour, engine::white, 0.3);
}

/// Every player and their lives along the top, and over the ball whose turn it is and how long is left.
class PartyHud final : public Hud {
public:
    PartyHud(const PartyMatch& match, const PartyTally& tally, const Scene& scene, const Looks& looks)
        : match_(match), tally_(tally), scene_(scene), looks_(looks) {}

    void draw(const Page& page) const override {
        const int players = match_.turns().players();
        // Clear of the pause button.
        const double room =
            page.size.x - engine::target_size - 3 * space::gap - (is_narrow(page.size) ? 0 : space::section);
        const double width = std::min(room / players - space::tight - 1, named_chip.x);
        const Vec2 chip = width >= least_named_width ? Vec2{width, named_chip.y} : small_chip;
        const Vec2 pitch = chip + space::tight;
        const int columns = std::clamp(static_cast<int>(room / pitch.x), 1, players);
        const double left = std::clamp((page.size.x - columns * pitch.x) / 2, space::gap,
                                       space::gap + std::max(room - columns * pitch.x, 0.0));
        for (int player = 0; player < players; ++player) {
            const int row = player / columns;
            const Bounds area =
                Bounds::from_corner(Vec2{left, space::inset} + pitch * Vec2{player % columns, row}, chip);
            draw_player(page.pen, area, player);
            reserve(page.pen, area);
        }
    }

    [[nodiscard]] Phrase hint(const Prompt& /*prompt*/) const override {
        const int player = match_.turns().turn();
        return side_by_side(tally_.name_of_player(player, looks_.words),
                            looks_.words.say("said.hearts", match_.turns().lives_of(player)));
    }

    void draw_advice(const Page& page, const Prompt& prompt) const override {
        if (!match_.ready()) {
            return;
        }
        draw_turn(page);
        if (const auto notches = match_.notches()) {
            draw_hint(page, looks_.words.say("play.charge", *notches));
        } else if (match_.world().score().jumps == 0) {
            draw_hint(page, prompt.jump);
        }
    }

private:
    // Whose turn it is shows by a ring and by the ball's own outline, so it needs no colour.
    void draw_player(const Pen& page, const Bounds& area, int player) const {
        const TurnOrder& turns = match_.turns();
        const Colour ink = ink_of(player);
        const Pen pen = page.faded(turns.lives_of(player) > 0 ? 1 : 0.4);
        const double radius = area.size().y / 2;
        pen.box(area, palette::plum.faded(0.95), radius);
        if (player == turns.turn()) {
            pen.outline(area.grown(-1), ink, radius - 1, 3);
        }
        draw_portrait(pen, area.min + Vec2{radius, 1.14 * radius}, 0.52 * radius, party_ball(player));

        const Vec2 start{area.min.x + 1.9 * radius, area.centre().y};
        const std::string_view name = tally_.name_of_player(player, looks_.words);
        const engine::TextStyle style{type_size::small, palette::cream, Weight::bold};
        // A name that does not fit is shown in its player's turn.
        const bool is_named = area.size().x > small_chip.x + 1 && turns.lives_of(player) > 0 &&
                              start.x + engine::text_width(pen, name, style) < area.max.x - space::gap;
        if (is_named) {
            engine::write(pen, name, start - Vec2{0, 9}, style);
        }
        const double dot = radius / 6;
        for (int life = 0; life < match_.setup().party.lives; ++life) {
            const Vec2 at = start + Vec2{dot * (1 + 2.7 * life), is_named ? 11 : 0};
            life < turns.lives_of(player) ? pen.disc(at, dot, ink) : pen.ring(at, {dot, dot}, ink.faded(0.5), 1);
        }
    }

    void draw_turn(const Page& page) const {
        const Vec2 over_ball =
            scene_.camera().pen(page.pen.list()).to_pixels(match_.world().ball().position + Vec2{0, 2.2});
        const int player = match_.turns().turn();
        const std::optional<Seconds> left = match_.time_left();
        const Phrase clock = left ? looks_.words.say("party.seconds", static_cast<int>(std::ceil(*left))) : Phrase{};
        const Phrase text = side_by_side(tally_.name_of_player(player, looks_.words), clock);
        const bool is_urgent = left && *left < 3;
        draw_plate(page,
                   {text, is_urgent ? engine::white : ink_of(player),
                    is_urgent ? palette::red : palette::plum.faded(0.95), type_size::large, Weight::bold},
                   turn_placer_,
                   (over_ball - page.pen.to_pixels(Vec2{0, 0})) / page.pen.zoom() -
                       Vec2{0, space::section + space::gap});
    }

    const PartyMatch& match_;
    const PartyTally& tally_;
    const Scene& scene_;
    const Looks& looks_;
    Placer turn_placer_;
};

} // namespace

MatchView Party::view_of(const PartyMatch& match) const {
    auto scene = jump_scene(ui_.looks(), ui_.sounds(), match, endless_framing());
    auto hud = std::make_unique<PartyHud>(match, tally_, *scene, ui_.looks());
    return {std::move(scene), std::move(hud)};
}

} // namespace hopstone
