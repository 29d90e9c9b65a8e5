#include "game/screens/career/career_screens.hpp"
#include "game/screens/career/goals_panel.hpp"
#include "game/view/art/emblems.hpp"

#include <algorithm>

namespace hopstone {

namespace {

class WardrobeScreen final : public MenuScreen {
public:
    WardrobeScreen(const Kit& kit, Preferences& preferences, PlayerProgress& progress)
        : MenuScreen(kit), preferences_(preferences), progress_(progress), goals_(kit, progress) {}

    void update(double now) override {
        MenuScreen::update(now);
        goals_.update(now);
    }

    [[nodiscard]] bool animated() const override { return goals_.is_celebrating(); }

private:
    static constexpr std::size_t columns = 5;
    static constexpr Vec2 cell{112, 104};

    void compose(Sheet& sheet) const override {
        const bool wide = sheet.page.wide();
        const Vec2 size = wide ? Vec2{1020, 640} : Vec2{620, 850};
        goals_.draw_confetti(sheet.page);
        Widgets ui = begin_card(sheet, size);
        const Vec2 shelf = wide ? Vec2{430, 86} : Vec2{30, 296};
        for (std::size_t ball = 0; ball < ball_names.size(); ++ball) {
            compose_outfit(ui, shelf, ball, static_cast<BallId>(ball));
        }
        for (std::size_t trail = 0; trail < trail_names.size(); ++trail) {
            compose_outfit(ui, shelf + Vec2{0, 3 * cell.y + 8}, trail, static_cast<TrailId>(trail));
        }
        goals_.draw(ui, {34, 96}, wide ? 356 : size.x - 68);
        if (wide) {
            draw_outfit(ui.pen(), {150, 450}, 62, kit_.settings.trail);
            draw_portrait(ui.pen(), {290, 450}, 58, kit_.settings.ball);
        }
        heading(ui, words()["menu.goals"], size.x);
    }

    void compose_outfit(Widgets& ui, Vec2 shelf, std::size_t place, const Outfit& outfit) const {
        const std::size_t row = place / columns;
        const Bounds area = Bounds::from_corner(shelf + cell * Vec2{place % columns, row}, cell).grown(-3);
        const bool earned = progress_.has_earned(outfit);
        const bool worn = outfit == Outfit{kit_.settings.ball} || outfit == Outfit{kit_.settings.trail};
        if (earned) {
            ui.tile(
                area, [this, outfit] { wear(kit_, preferences_, outfit); }, worn ? 0.2 : 0.06);
        } else {
            ui.pen().outline(area, ui.theme().quiet.faded(0.2), 12, 1.5);
        }
        draw_outfit(ui.pen(), area.centre() - Vec2{0, 3}, 21, outfit);
        if (!earned) {
            ui.pen().box(area.grown(-2), ui.theme().card.faded(0.66), 10);
        }
        if (worn) {
            ui.pen().at(area.min).lines({{10, 16}, {15, 21}, {24, 10}}, ui.theme().highlight, 3);
        }
        const std::span<const Rank> ranks = progress_.ranks();
        const auto giver =
            std::find_if(ranks.begin(), ranks.end(), [&](const Rank& rank) { return rank.reward == outfit; });
        const Phrase label = earned ? Phrase(words().in("outfit", name_of(outfit)))
                                    : words().say("goals.rank", giver - ranks.begin() + 1);
        engine::write(ui.pen(), label, {area.centre().x, area.max.y - 15},
                      {15, earned ? ui.theme().text : ui.theme().quiet, earned ? Weight::bold : Weight::regular,
                       Align::centre, cell.x - 16});
    }

    Preferences& preferences_;
    PlayerProgress& progress_;
    GoalsPanel goals_;
};

} // namespace

void wear(const Kit& kit, Preferences& preferences, const Outfit& outfit) {
    if (const auto* ball = std::get_if<BallId>(&outfit)) {
        preferences.change([ball](Settings& settings) { settings.ball = *ball; });
        kit.sounds.greet(*ball);
    } else {
        preferences.change([&](Settings& settings) { settings.trail = std::get<TrailId>(outfit); });
    }
}

std::unique_ptr<engine::Screen> wardrobe_screen(const Kit& kit, Preferences& preferences, PlayerProgress& progress) {
    return std::make_unique<WardrobeScreen>(kit, preferences, progress);
}

} // namespace hopstone
