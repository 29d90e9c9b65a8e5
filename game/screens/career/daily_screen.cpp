#include "game/screens/career/career_screens.hpp"
#include "game/screens/career/daily_parts.hpp"
#include "game/view/art/emblems.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {

namespace {

Day first_of_month(Day day) {
    return day + 1 - date_of(day).day;
}

class DailyScreen final : public MenuScreen {
public:
    DailyScreen(const Kit& kit, Navigator& navigator, PlayerProgress& progress)
        : MenuScreen(kit), navigator_(navigator), progress_(progress) {}

    void update(double now) override {
        MenuScreen::update(now);
        progress_.want_medals(today_);
        if (const Day today = local_day(current_time()); std::exchange(today_, today) != today) {
            month_ = first_of_month(today);
            kit_.display.refresh();
        }
    }

private:
    static constexpr double column = 400;

    void compose(Sheet& sheet) const override {
        const bool wide = sheet.page.wide();
        const Vec2 size = wide ? Vec2{2 * column + 110, 500} : Vec2{column + 70, 860};
        Widgets ui = begin_card(sheet, size);
        compose_today(ui);
        compose_calendar(ui, wide ? Vec2{column + 76, 92} : Vec2{35, 452});
        heading(ui, words().say("daily.numbered", daily_number(today_)), size.x);
    }

    void compose_today(Widgets& ui) const {
        const Achievements& done = progress_.achievements();
        const std::int64_t tries = done.tries_on(today_);
        const Lettering quiet{.size = 19, .colour = ui.theme().quiet, .max_width = column};
        engine::write(ui.pen(),
                      side_by_side(date_text(today_, words()), streak_text(done.streak_up_to(today_), words())),
                      {35, 100}, quiet);
        engine::write(ui.pen(),
                      tries > 0 ? words().say("daily.best_of", tries, done.best_on(today_))
                                : words().say("daily.untried"),
                      {35, 156}, {.size = 28, .colour = ui.theme().text, .weight = Weight::bold, .max_width = column});
        draw_medal_line(ui, {35, 226}, column, done.medals_of(today_), done.best_on(today_), words());
        ui.button(
            Bounds::from_corner({35, 312}, {column, 60}), words()["daily.play"], [this] { play(today_); },
            Tone::primary);
        if (tries > 0) {
            ui.link(Bounds::from_corner({35, 386}, {column, 44}), words()["menu.copy"],
                    [this] { navigator_.copy_daily_result(today_); });
        }
    }

    void compose_calendar(Widgets& ui, Vec2 corner) const {
        const Vec2 cell{column / 7, 49};
        const Date month = date_of(month_);
        engine::write(ui.pen(),
                      words().say("daily.month", words()[Phrase::format("month.m{}", month.month)], month.year),
                      corner + Vec2{column / 2, 18}, {21, ui.theme().text, Weight::bold, Align::centre, column - 130});
        const Day next_month = first_of_month(month_ + 31);
        if (month_ > first_daily) {
            ui.link(Bounds::from_corner(corner, {cell.x, 38}), "<", [this] { turn_to_(first_of_month(month_ - 1)); });
        }
        if (next_month <= today_) {
            ui.link(Bounds::from_corner(corner + Vec2{column - cell.x, 0}, {cell.x, 38}), ">",
                    [this, next_month] { turn_to_(next_month); });
        }
        for (int weekday = 0; weekday < 7; ++weekday) {
            engine::write(ui.pen(), words()[Phrase::format("weekday.d{}", weekday + 1)],
                          corner + Vec2{cell.x * (weekday + 0.5), 56},
                          {14, ui.theme().quiet, Weight::regular, Align::centre, cell.x - 6});
        }
        for (Day day = month_; day < next_month; ++day) {
            const int place = day - start_of_week(month_);
            const int week = place / 7;
            compose_day(ui, Bounds::from_corner(corner + Vec2{0, 70} + cell * Vec2{place % 7, week}, cell).grown(-2),
                        day);
        }
        engine::write(ui.pen(), words()["daily.past_days"], corner + Vec2{column / 2, 380},
                      {15, ui.theme().quiet, Weight::regular, Align::centre, column});
    }

    void compose_day(Widgets& ui, const Bounds& area, Day day) const {
        const Achievements& done = progress_.achievements();
        const bool can_play = day >= first_daily && day <= today_;
        const bool played = done.tries_on(day) > 0;
        if (can_play) {
            ui.tile(
                area, [this, day] { play(day); }, day == today_ ? 0.16 : 0.05);
        }
        engine::write(ui.pen(), Phrase::format("{}", date_of(day).day), area.centre() - Vec2{played ? 13 : 0, 0},
                      {16, can_play ? ui.theme().text : ui.theme().quiet.faded(0.8),
                       can_play ? Weight::bold : Weight::regular, Align::centre});
        if (const int medal = done.medal_on(day); medal > 0) {
            draw_medal(ui.pen(), area.centre() + Vec2{11, 0}, 11, medal - 1, true);
        } else if (played) {
            ui.pen().disc(area.centre() + Vec2{11, 0}, 4, palette::mint);
        }
    }

    void play(Day day) const {
        navigator_.start({.mode = day == today_ ? &mode_named("daily") : &past_daily_mode(),
                          .seed = daily_seed(day, journey_rules)});
    }

    Navigator& navigator_;
    PlayerProgress& progress_;
    Day today_ = local_day(current_time());
    /// Its first day.
    Day month_ = first_of_month(today_);
    std::function<void(Day)> turn_to_ = [this](Day month) { month_ = month; };
};

} // namespace

std::unique_ptr<engine::Screen> daily_screen(const Kit& kit, Navigator& navigator, PlayerProgress& progress) {
    return std::make_unique<DailyScreen>(kit, navigator, progress);
}

} // namespace hopstone
