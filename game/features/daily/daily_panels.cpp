#include "game/features/daily/daily.hpp"
#include "game/view/art/emblems.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

class DailyLine final : public Panel {
public:
    DailyLine(Ui& ui, const Clock& clock, const Achievements& achievements)
        : ui_(ui), clock_(clock), achievements_(achievements) {}

    // Finding the local date is too slow to do in each frame.
    void update() override {
        if (const Timestamp now = clock_.now(); now != looked_at_) {
            looked_at_ = now;
            const Day before = std::exchange(today_, clock_.local_day(now));
            if (before != today_) {
                ui_.redraw();
            }
        }
    }

    [[nodiscard]] Widget describe() const override {
        const Words& words = ui_.words();
        const int medal = achievements_.medal_on(today_);
        Widget earned = ui::picture({18, 18}, [medal](const Pen& pen, Vec2 size, const Theme& /*theme*/) {
            draw_medal(pen, size / 2.0, 8, medal - 1, true);
        });
        const int streak = achievements_.streak_up_to(today_);
        const Phrase line = side_by_side(words.say("daily.number", daily_number(today_)),
                                         streak > 0 ? streak_text(streak, words) : words.say("daily.new"));
        return ui::row(medal > 0 ? std::move(earned).labelled(medal_name(medal, words)) : Widget{},
                       ui::note(line).centred())
            .spaced(space::tight)
            .packed(Place::centre);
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

    [[nodiscard]] Widget describe() const override {
        return medal_line(achievements_.medals_of(result_.day), result_.score, words_);
    }

private:
    const Words& words_;
    const Achievements& achievements_;
    DailyResult result_;
    std::int64_t best_before_;
    Celebration* celebration_;
};

/// How near a score is to gold, from 0 to 1, with a third of the way for each medal.
double progress_to_gold(const Medals& medals, std::int64_t score) {
    const auto earned = static_cast<std::size_t>(medals.earned_by(score));
    if (earned == medals.scores.size()) {
        return 1;
    }
    const int last = earned > 0 ? medals.scores.at(earned - 1) : 0;
    return (static_cast<double>(earned) + static_cast<double>(score - last) / (medals.scores.at(earned) - last)) / 3;
}

} // namespace

Widget medal_line(const Medals* medals, std::int64_t score, const Words& words) {
    static constexpr double medal_radius = 12;
    static constexpr double end_room = 2 * medal_radius;
    const double progress = medals != nullptr && score > 0 ? progress_to_gold(*medals, score) : 0;
    const int earned = medals != nullptr ? medals->earned_by(score) : 0;
    // Each medal stands at the end of its third, over its score.
    Widget line = ui::picture({0, 2 * medal_radius + space::tight}, [=](const Pen& pen, Vec2 size, const Theme& theme) {
        const auto at = [&](double part) { return Vec2{std::max(size.x * part - end_room, 3.0), size.y / 2}; };
        pen.line(at(0), at(1), theme.quiet.faded(0.25), 5);
        pen.line(at(0), at(progress), theme.highlight.faded(progress > 0 ? 1 : 0), 5);
        for (int medal = 0; medal < 3; ++medal) {
            draw_medal(pen, at((medal + 1) / 3.0), medal_radius, medal, earned > medal);
        }
    });
    Widget scores = ui::grid(3).spaced(0);
    for (std::size_t medal = 0; medal < 3; ++medal) {
        const Phrase needed =
            medals != nullptr ? Phrase::format("{}", medals->scores.at(medal)) : words.say("daily.unset");
        const int number = static_cast<int>(medal) + 1;
        const Phrase said =
            side_by_side(medal_name(number, words), earned >= number ? words["goals.done"] : needed.view());
        scores.add(ui::column(ui::note(needed).centred().with_width(2 * end_room).placed(Place::end)).labelled(said));
    }
    return ui::column(std::move(line), std::move(scores)).spaced(0);
}

Phrase streak_text(int days, const Words& words) {
    return days > 0 ? words.say("daily.streak", days) : Phrase{};
}

std::unique_ptr<Panel> Daily::title_line() const {
    return std::make_unique<DailyLine>(ui_, clock_, progress_.achievements());
}

std::unique_ptr<Panel> Daily::medal_panel(const DailyResult& result, Celebration* celebration) const {
    return std::make_unique<MedalPanel>(ui_.words(), progress_.achievements(), result, celebration);
}

} // namespace hopstone
