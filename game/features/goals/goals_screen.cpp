#include "game/features/goals/goals.hpp"
#include "game/view/art/emblems.hpp"

#include <algorithm>

namespace hopstone {
namespace {

class GoalsScreen final : public MenuScreen {
public:
    GoalsScreen(Ui& ui, Goals& goals)
        : MenuScreen(ui), goals_(goals), celebration_(ui), panel_(goals.panel(celebration_)) {}

    void update(double now) override {
        MenuScreen::update(now);
        celebration_.update(now);
        panel_->update();
    }

    [[nodiscard]] bool animated() const override { return celebration_.is_running(); }

private:
    static constexpr std::size_t columns = 5;
    static constexpr Vec2 cell{112, 104};

    void compose(Sheet& sheet) override {
        const bool wide = sheet.page.wide();
        const Vec2 size = wide ? Vec2{1020, 640} : Vec2{620, 850};
        celebration_.draw(sheet.page);
        Widgets widgets = begin_card(sheet, size);
        const Vec2 grid_corner = wide ? Vec2{430, 86} : Vec2{30, 296};
        for (std::size_t ball = 0; ball < ball_names.size(); ++ball) {
            compose_outfit(widgets, grid_corner, ball, static_cast<BallId>(ball));
        }
        for (std::size_t trail = 0; trail < trail_names.size(); ++trail) {
            compose_outfit(widgets, grid_corner + Vec2{0, 3 * cell.y + 8}, trail, static_cast<TrailId>(trail));
        }
        panel_->compose(widgets, Bounds::from_corner({34, 96}, {wide ? 356 : size.x - 68, panel_->height()}));
        if (wide) {
            draw_outfit(widgets.pen(), {150, 450}, 62, ui_.settings().trail);
            draw_portrait(widgets.pen(), {290, 450}, 58, ui_.settings().ball);
        }
        heading(widgets, words()["menu.goals"], size.x);
    }

    void compose_outfit(Widgets& widgets, Vec2 grid_corner, std::size_t place, const Outfit& outfit) const {
        const std::size_t row = place / columns;
        const Bounds area = Bounds::from_corner(grid_corner + cell * Vec2{place % columns, row}, cell).grown(-3);
        const bool earned = goals_.has_earned(outfit);
        const bool worn = goals_.is_worn(outfit);
        if (earned) {
            widgets.tile(
                area, [this, outfit] { goals_.wear(outfit); }, worn ? 0.2 : 0.06);
        } else {
            widgets.pen().outline(area, widgets.theme().quiet.faded(0.2), 12, 1.5);
        }
        draw_outfit(widgets.pen(), area.centre() - Vec2{0, 3}, 21, outfit);
        if (!earned) {
            widgets.pen().box(area.grown(-2), widgets.theme().card.faded(0.66), 10);
        }
        if (worn) {
            widgets.pen().at(area.min).lines({{10, 16}, {15, 21}, {24, 10}}, widgets.theme().highlight, 3);
        }
        const std::span<const Rank> ranks = goals_.ranks();
        const auto awarding_rank =
            std::find_if(ranks.begin(), ranks.end(), [&](const Rank& rank) { return rank.reward == outfit; });
        const Phrase label = earned ? Phrase(words().in("outfit", name_of(outfit)))
                                    : words().say("goals.rank", awarding_rank - ranks.begin() + 1);
        engine::write(widgets.pen(), label, {area.centre().x, area.max.y - 15},
                      {15, earned ? widgets.theme().text : widgets.theme().quiet,
                       earned ? Weight::bold : Weight::regular, Align::centre, cell.x - 16});
    }

    Goals& goals_;
    Celebration celebration_;
    std::unique_ptr<Panel> panel_;
};

} // namespace

void Goals::open_screen() {
    ui_.screens().push(std::make_unique<GoalsScreen>(ui_, *this));
}

} // namespace hopstone
