#include "game/features/daily/daily.hpp"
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
        : MenuScreen(ui), clock_(clock), achievements_(achievements), medals_(medals), daily_(daily) {}

    void update(double now) override {
        MenuScreen::update(now);
        if (const Day today = clock_.today(); today != today_) {
            today_ = today;
            month_ = first_of_month(today);
            ui_.redraw();
        }
        medals_.want(today_);
    }

private:
    static constexpr double column = 400;

    void compose(Sheet& sheet) override {
        const bool wide = sheet.page.wide();
        const Vec2 size = wide ? Vec2{2 * column + 110, 500} : Vec2{column + 70, 860};
        Widgets widgets = begin_card(sheet, size);
        compose_today(widgets);
        compose_calendar(widgets, wide ? Vec2{column + 76, 92} : Vec2{35, 452});
        heading(widgets, words().say("daily.numbered", daily_number(today_)), size.x);
    }

    void compose_today(Widgets& widgets) const {
        const std::int64_t tries = achievements_.tries_on(today_);
        const TextStyle quiet{.size = 19, .colour = widgets.theme().quiet, .max_width = column};
        engine::write(
            widgets.pen(),
            side_by_side(date_text(today_, words()), streak_text(achievements_.streak_up_to(today_), words())),
            {35, 100}, quiet);
        engine::write(widgets.pen(),
                      tries > 0 ? words().say("daily.best_of", tries, achievements_.best_on(today_))
                                : words().say("daily.untried"),
                      {35, 156},
                      {.size = 28, .colour = widgets.theme().text, .weight = Weight::bold, .max_width = column});
        draw_medal_line(widgets, {35, 226}, column, achievements_.medals_of(today_), achievements_.best_on(today_),
                        words());
        widgets.button(
            Bounds::from_corner({35, 312}, {column, 60}), words()["daily.play"], [this] { play(today_); },
            Tone::primary);
        if (tries > 0) {
            widgets.link(Bounds::from_corner({35, 386}, {column, 44}), words()["menu.copy"],
                         [this] { daily_.copy_best(today_); });
        }
    }

    void compose_calendar(Widgets& widgets, Vec2 corner) {
        const Vec2 cell{column / 7, 49};
        const Date month = date_of(month_);
        engine::write(
            widgets.pen(), words().say("daily.month", words()[Phrase::format("month.m{}", month.month)], month.year),
            corner + Vec2{column / 2, 18}, {21, widgets.theme().text, Weight::bold, Align::centre, column - 130});
        const Day next_month = first_of_month(month_ + 31);
        if (month_ > first_daily) {
            widgets.link(Bounds::from_corner(corner, {cell.x, 38}), "<",
                         [this] { month_ = first_of_month(month_ - 1); });
        }
        if (next_month <= today_) {
            widgets.link(Bounds::from_corner(corner + Vec2{column - cell.x, 0}, {cell.x, 38}), ">",
                         [this, next_month] { month_ = next_month; });
        }
        for (int weekday = 0; weekday < 7; ++weekday) {
            engine::write(widgets.pen(), words()[Phrase::format("weekday.d{}", weekday + 1)],
                          corner + Vec2{cell.x * (weekday + 0.5), 56},
                          {14, widgets.theme().quiet, Weight::regular, Align::centre, cell.x - 6});
        }
        for (Day day = month_; day < next_month; ++day) {
            const int place = day - start_of_week(month_);
            const int week = place / 7;
            compose_day(widgets,
                        Bounds::from_corner(corner + Vec2{0, 70} + cell * Vec2{place % 7, week}, cell).grown(-2), day);
        }
        engine::write(widgets.pen(), words()["daily.past_days"], corner + Vec2{column / 2, 380},
                      {15, widgets.theme().quiet, Weight::regular, Align::centre, column});
    }

    void compose_day(Widgets& widgets, const Bounds& area, Day day) const {
        const bool can_play = day >= first_daily && day <= today_;
        const bool played = achievements_.tries_on(day) > 0;
        if (can_play) {
            widgets.tile(
                area, [this, day] { play(day); }, day == today_ ? 0.16 : 0.05);
        }
        engine::write(widgets.pen(), Phrase::format("{}", date_of(day).day), area.centre() - Vec2{played ? 13 : 0, 0},
                      {16, can_play ? widgets.theme().text : widgets.theme().quiet.faded(0.8),
                       can_play ? Weight::bold : Weight::regular, Align::centre});
        if (const int medal = achievements_.medal_on(day); medal > 0) {
            draw_medal(widgets.pen(), area.centre() + Vec2{11, 0}, 11, medal - 1, true);
        } else if (played) {
            widgets.pen().disc(area.centre() + Vec2{11, 0}, 4, palette::mint);
        }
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
