#include "game/features/goals/goals.hpp"
#include "game/view/art/emblems.hpp"

#include <algorithm>

namespace hopstone {
namespace {

class GoalsScreen final : public MenuScreen {
public:
    GoalsScreen(Ui& ui, Goals& goals)
        : MenuScreen(ui, "goals"), goals_(goals), celebration_(ui),
          panel_(goals.panel(&celebration_, Goals::Shown::whole_rank)) {}

    [[nodiscard]] bool animated() const override { return celebration_.is_running(); }

private:
    static constexpr Vec2 portrait_size{64, 52};

    void advance(double now) override {
        celebration_.update(now);
        panel_->update();
    }

    void draw_beneath(DrawList& list) const override { celebration_.draw(list); }

    Widget describe() override {
        constexpr std::size_t most_columns = 5;
        Widget balls = ui::grid(most_columns).spaced(space::tight);
        Widget trails = balls;
        for (std::size_t ball = 0; ball < ball_names.size(); ++ball) {
            balls.add(describe_outfit(static_cast<BallId>(ball)));
        }
        for (std::size_t trail = 0; trail < trail_names.size(); ++trail) {
            trails.add(describe_outfit(static_cast<TrailId>(trail)));
        }
        Widget outfits = ui::column(std::move(balls), std::move(trails)).spaced(space::margin);
        if (page_size().x < 820) {
            return page(
                {.header = header(words()["menu.goals"]),
                 .body = ui::column(panel_->describe(), describe_skip(), std::move(outfits)).spaced(space::margin)});
        }
        Widget worn = ui::picture({0, 120}, [ball = ui_.settings().ball,
                                             trail = ui_.settings().trail](const Pen& pen, Vec2 size, const Theme&) {
            draw_outfit(pen, size / 2.0 - Vec2{50, 0}, 50, trail);
            draw_portrait(pen, size / 2.0 + Vec2{64, 0}, 46, ball);
        });
        return page(
            {.header = header(words()["menu.goals"]),
             .body = ui::row(ui::column(panel_->describe(), describe_skip(), std::move(worn).grown()).with_width(300),
                             ui::list("outfits", std::move(outfits)).grown())
                         .spaced(space::section),
             .width = 880});
    }

    /// Some goals ask for quickness or for sight.
    [[nodiscard]] Widget describe_skip() const {
        const bool may_skip = ui_.settings().one_switch || ui_.settings().by_ear;
        const bool has_goal = goals_.ranks_earned() < goals_.ranks().size();
        return may_skip && has_goal ? link("goals.skip", [this] { goals_.offer_to_skip(); }) : Widget{};
    }

    [[nodiscard]] Widget describe_outfit(const Outfit& outfit) const {
        const bool is_earned = goals_.has_earned(outfit);
        const bool is_worn = goals_.is_worn(outfit);
        Widget portrait = ui::picture(portrait_size, [=](const Pen& pen, Vec2 size, const Theme& theme) {
            draw_outfit(pen, size / 2.0 + Vec2{0, 6}, 17, outfit);
            if (!is_earned) {
                pen.box(Bounds{{0, 0}, size}.grown(space::tight), theme.card.faded(0.66), space::gap);
            } else if (is_worn) {
                pen.lines({{2, 8}, {6, 12}, {13, 3}}, theme.highlight, 2.6);
            }
        });
        if (is_earned) {
            Widget name = ui::strong(words().in("outfit", name_of(outfit)), type_size::small).centred().unbroken();
            return ui::tile(name_of(outfit), ui::column(std::move(portrait), std::move(name)).spaced(0),
                            [this, outfit] { goals_.wear(outfit); })
                .padded({space::tight, space::tight})
                .chosen(is_worn);
        }
        const std::span<const Rank> ranks = goals_.ranks();
        const auto awarding_rank = std::ranges::find(ranks, outfit, &Rank::reward);
        const int grade = grade_that_gives(outfit);
        const Phrase source = grade > 0 ? words().say("goals.at_summit", grade)
                                        : words().say("goals.at_rank", awarding_rank - ranks.begin() + 1);
        return ui::column(std::move(portrait), ui::note(source).centred())
            .spaced(0)
            .padded({space::tight, space::tight});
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
