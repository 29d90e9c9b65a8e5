#include "game/features/daily/daily.hpp"
#include "game/ui/icons.hpp"
#include "game/ui/menu_screen.hpp"
#include "game/view/art/emblems.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

Day first_of_month(Day day) {
    return day + 1 - date_of(day).day;
}

/// Today's medals, and a calendar of the days before.
class DailyScreen final : public MenuScreen {
public:
    DailyScreen(Ui& ui, const Clock& clock, const Achievements& achievements, MedalQueue& medals, Daily& daily)
        : MenuScreen(ui, "daily"), clock_(clock), achievements_(achievements), medals_(medals), daily_(daily) {}

    [[nodiscard]] std::optional<Route> route() const override { return route::Daily{}; }

private:
    void advance(double /*now*/) override {
        if (const Day today = clock_.today(); today != today_) {
            today_ = today;
            month_ = first_of_month(today);
            ui_.redraw();
        }
        medals_.want(today_);
    }

    Widget describe() override {
        const bool has_two_columns = page_size().x >= 760;
        return page({.header = header(words().say("daily.numbered", daily_number(today_))),
                     .body = ui::grid(has_two_columns ? 2 : 1, describe_today(), describe_calendar())
                                 .spaced(has_two_columns ? space::section : space::inset),
                     .width = has_two_columns ? 800.0 : 460.0,
                     .is_tall = !has_two_columns});
    }

    [[nodiscard]] Widget describe_today() const {
        const std::int64_t tries = achievements_.tries_on(today_);
        const std::int64_t best = achievements_.best_on(today_);
        Widget standing =
            ui::column(ui::note(side_by_side(date_text(today_, words()),
                                             streak_text(achievements_.streak_up_to(today_), words()))),
                       ui::strong(tries > 0 ? words().say("daily.best_of", tries, best) : words().say("daily.untried"),
                                  type_size::large));
        return ui::column(
                   std::move(standing).spaced(0), medal_line(achievements_.medals_of(today_), best, words()),
                   ui::equal_row(primary("daily.play", [this] { play(today_); }),
                                 tries > 0 ? button("menu.share", [this] { daily_.share_best(today_); }) : Widget{}))
            .spaced(is_narrow(page_size()) ? space::gap : space::section)
            .packed(Place::centre);
    }

    Widget describe_month() {
        const auto turn = [this](std::string_view key, Icon sign, bool is_possible, Day month) {
            return is_possible
                       ? ui::icon_button(id_of_key(key), words()[key], icon(sign), [this, month] { month_ = month; })
                       : Widget{}.at_least({engine::target_size, engine::target_size});
        };
        const Date month = date_of(month_);
        const Day next_month = first_of_month(month_ + 31);
        return ui::row(
            turn("daily.earlier", Icon::left, month_ > first_daily, first_of_month(month_ - 1)),
            ui::strong(words().say("daily.month", month_name(month.month, words()), month.year)).centred().grown(),
            turn("daily.later", Icon::right, next_month <= today_, next_month));
    }

    Widget describe_calendar() {
        constexpr int days_in_a_week = 7;
        constexpr int most_weeks = 6;
        Widget days = ui::grid(days_in_a_week).spaced(0);
        for (int weekday = 1; weekday <= days_in_a_week; ++weekday) {
            days.add(ui::note(words()[Phrase::format("weekday.d{}", weekday)]).centred().padded({0, space::tight}));
        }
        // Every month takes six weeks' room, so that the arrows stay under the pointer.
        const Day first = start_of_week(month_);
        const Day next_month = first_of_month(month_ + 31);
        for (Day day = first; day < first + most_weeks * days_in_a_week; ++day) {
            days.add(
                (day >= month_ && day < next_month ? describe_day(day) : Widget{}).at_least({1, engine::target_size}));
        }
        return ui::column(describe_month(), std::move(days), ui::note(words()["daily.past_days"]).centred()).spaced(0);
    }

    [[nodiscard]] Widget describe_day(Day day) const {
        const Phrase number = Phrase::format("{}", date_of(day).day);
        if (day < first_daily || day > today_) {
            return ui::note(number).centred();
        }
        const int medal = achievements_.medal_on(day);
        Widget mark = ui::picture({0, 16}, [medal](const Pen& pen, Vec2 size, const Theme& theme) {
            medal > 0 ? draw_medal(pen, size / 2.0, 7, medal - 1, true) : pen.disc(size / 2.0, 3.5, theme.good);
        });
        Widget content = ui::column(ui::strong(number, type_size::small).centred(),
                                    achievements_.tries_on(day) > 0 ? std::move(mark) : Widget{});
        return ui::tile(fmt::format("day_{}", number.view()), std::move(content).spaced(0), [this, day] { play(day); })
            .padded({0, 0})
            .with_skin(day == today_ ? Skin::tile : Skin::tab)
            .chosen(day == today_)
            .labelled(side_by_side(date_text(day, words()), medal_name(medal, words())));
    }

    void play(Day day) const {
        ui_.go(
            route::Play{{.mode = day == today_ ? &mode_named("daily") : &past_daily_mode(), .seed = daily_seed(day)}});
    }

    const Clock& clock_;
    const Achievements& achievements_;
    MedalQueue& medals_;
    Daily& daily_;
    Day today_ = clock_.today();
    /// The first day of the month on show.
    Day month_ = first_of_month(today_);
};

} // namespace

void Daily::open_screen() {
    ui_.screens().push(std::make_unique<DailyScreen>(ui_, clock_, progress_.achievements(), medals_, *this));
}

} // namespace hopstone
