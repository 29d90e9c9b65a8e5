#include "game/features/daily/daily.hpp"
#include "game/view/art/emblems.hpp"

namespace hopstone {
namespace {

class DailyButton final : public Panel {
public:
    DailyButton(Ui& ui, const Clock& clock, const Achievements& achievements)
        : ui_(ui), clock_(clock), achievements_(achievements) {}

    // Finding the local date is too slow to do in each frame.
    void update() override {
        if (const Timestamp now = clock_.now(); now != looked_at_) {
            looked_at_ = now;
            today_ = clock_.local_day(now);
        }
    }

    [[nodiscard]] double height() const override { return 66; }

    void compose(Widgets& widgets, const Bounds& area) const override {
        const Phrase streak = streak_text(achievements_.streak_up_to(today_), ui_.words());
        widgets.button(
            area, {}, [this] { ui_.go(route::Daily{}); }, Tone::solid);
        const Vec2 left{area.min.x + 30, area.centre().y};
        engine::write(widgets.pen(), ui_.words().say("daily.numbered", daily_number(today_)),
                      left - Vec2{0, streak.view().empty() ? 0 : 11},
                      {23, widgets.theme().text, Weight::bold, Align::left, 150});
        engine::write(widgets.pen(), streak, left + Vec2{0, 15},
                      {.size = 15, .colour = widgets.theme().quiet, .max_width = 150});
        for (int medal = 0; medal < 3; ++medal) {
            draw_medal(widgets.pen(), {area.max.x - 108 + 34 * medal, area.centre().y}, 14, medal,
                       achievements_.medal_on(today_) > medal);
        }
    }

private:
    Ui& ui_;
    const Clock& clock_;
    const Achievements& achievements_;
    Timestamp looked_at_ = 0;
    Day today_ = 0;
};

class MedalPanel final : public Panel {
public:
    MedalPanel(const Words& words, const Achievements& achievements, const DailyResult& result,
               Celebration* celebration)
        : words_(words), achievements_(achievements), result_(result), best_before_(achievements.best_on(result.day)),
          celebration_(celebration) {}

    void update() override {
        const Medals* medals = achievements_.medals_of(result_.day);
        const bool is_new_medal =
            medals != nullptr && medals->earned_by(result_.score) > medals->earned_by(best_before_);
        if (is_new_medal && celebration_ != nullptr) {
            best_before_ = result_.score;
            celebration_->start();
        }
    }

    [[nodiscard]] double height() const override { return 78; }

    void compose(Widgets& widgets, const Bounds& area) const override {
        draw_medal_line(widgets, area.min + Vec2{0, 20}, area.size().x, achievements_.medals_of(result_.day),
                        result_.score, words_);
    }

private:
    const Words& words_;
    const Achievements& achievements_;
    DailyResult result_;
    std::int64_t best_before_;
    Celebration* celebration_;
};

} // namespace

double progress_to_gold(const Medals& medals, std::int64_t score) {
    const auto earned = static_cast<std::size_t>(medals.earned_by(score));
    if (earned == medals.scores.size()) {
        return 1;
    }
    const int last = earned > 0 ? medals.scores.at(earned - 1) : 0;
    return (static_cast<double>(earned) + static_cast<double>(score - last) / (medals.scores.at(earned) - last)) / 3;
}

void draw_medal_line(const Widgets& widgets, Vec2 start, double width, const Medals* medals, std::int64_t score,
                     const Words& words) {
    const Pen pen = widgets.pen().at(start);
    const double length = width - 16;
    pen.line({3, 0}, {length, 0}, widgets.theme().quiet.faded(0.25), 6);
    if (medals != nullptr && score > 0) {
        pen.line({3, 0}, {length * progress_to_gold(*medals, score), 0}, widgets.theme().highlight, 6);
    }
    for (int medal = 0; medal < 3; ++medal) {
        const double x = length * (medal + 1) / 3;
        draw_medal(pen, {x, 0}, 15, medal, medals != nullptr && medals->earned_by(score) > medal);
        const Phrase needed = medals != nullptr
                                  ? Phrase::format("{}", medals->scores.at(static_cast<std::size_t>(medal)))
                                  : words.say("daily.unset");
        engine::write(pen, needed, {x, 34}, {16, widgets.theme().quiet, Weight::bold, Align::centre});
    }
}

Phrase streak_text(int days, const Words& words) {
    return days > 0 ? words.say("daily.streak", days) : Phrase{};
}

std::unique_ptr<Panel> Daily::title_button() const {
    return std::make_unique<DailyButton>(ui_, clock_, progress_.achievements());
}

std::unique_ptr<Panel> Daily::medal_panel(const DailyResult& result, Celebration* celebration) const {
    return std::make_unique<MedalPanel>(ui_.words(), progress_.achievements(), result, celebration);
}

} // namespace hopstone
