#include "game/features/coach/coach.hpp"
#include "game/features/coach/coach_charts.hpp"
#include "game/ui/menu_screen.hpp"

#include <algorithm>

namespace hopstone {
namespace {

class CoachScreen final : public MenuScreen {
public:
    CoachScreen(Ui& ui, AsyncStore& store, const Clock& clock) : MenuScreen(ui, "coach"), store_(store), clock_(clock) {
        read();
    }

    [[nodiscard]] std::optional<Route> route() const override { return route::Coach{}; }

private:
    static constexpr double ms_between_readings = 500;

    void read() {
        read_at_ = ui_.display().now;
        const auto read_history = [now = clock_.now()](Store& store) { return read_jump_history(store, now); };
        reading_ = store_.ask(read_history).then([this](const JumpHistory& history) {
            history_ = history;
            ui_.redraw();
        });
    }

    void advance(double now) override {
        const bool wants_more = history_ && history_->is_incomplete && is_on_top();
        if (wants_more && !reading_.is_waiting() && now - read_at_ > ms_between_readings) {
            read();
        }
    }

    /// How much the habit's jumps matter, or else what the advice rests on.
    [[nodiscard]] Phrase reason(const JumpStatistics& statistics) const {
        if (history_->is_incomplete) {
            return words()["coach.reading"];
        }
        std::optional<JumpGroup> group;
        if (statistics.habit) {
            group = statistics.habit->group;
        }
        const auto row = std::ranges::find(statistics.groups, group, &GroupStatistics::group);
        if (row != statistics.groups.end() && row->missed > 0) {
            return words().say("coach.ended", statistics.missed, row->missed);
        }
        return words().say(statistics.jumps < least_jumps_for_advice ? "coach.so_far" : "coach.from", statistics.jumps);
    }

    [[nodiscard]] Widget describe_advice(const JumpStatistics& statistics) const {
        constexpr double least_text_width = 180;
        const std::optional<Habit>& habit = statistics.habit;
        const Phrase no_advice = statistics.jumps < least_jumps_for_advice
                                     ? words().say("coach.too_few", least_jumps_for_advice)
                                     : words().say("coach.no_habit");
        const Phrase advice = habit ? advice_text(*habit, words()) : no_advice;
        Widget action = habit && habit->group
                            ? primary("coach.practise", [this, group = *habit->group] { ui_.go(route::Drill{group}); })
                            : button("menu.drills", going_to<route::Drills>());
        Widget sentences =
            ui::column(ui::strong(advice, is_page_full(page_size()) ? type_size::body : type_size::large),
                       ui::note(reason(statistics)));
        return ui::row(std::move(sentences).spaced(2).at_least({least_text_width, 0}).grown(),
                       std::move(action).placed(Place::centre))
            .spaced(space::inset)
            .padded({space::margin, space::inset})
            .with_skin(Skin::tile);
    }

    Widget describe() override {
        constexpr double least_width_for_two_columns = 640;
        constexpr double timing_width = 210;
        Widget body = ui::column().spaced(space::margin);
        if (history_) {
            Widget groups = describe_groups(history_->latest, !is_page_full(page_size()), words());
            Widget weeks = describe_weeks(*history_, words());
            body.add(describe_advice(history_->latest));
            if (page_size().x >= least_width_for_two_columns && !groups.is_empty() && !weeks.is_empty()) {
                body.add(ui::row(std::move(groups).grown(), std::move(weeks).with_width(timing_width))
                             .spaced(2 * space::section));
            } else {
                body.add(std::move(groups));
                body.add(std::move(weeks));
            }
        }
        return page({.header = header(words()["menu.coach"]), .body = std::move(body), .width = 880});
    }

    AsyncStore& store_;
    const Clock& clock_;
    std::optional<JumpHistory> history_;
    double read_at_ = 0;
    engine::Callback reading_;
};

} // namespace

Phrase advice_text(const Habit& habit, const Words& words) {
    const auto ms = std::abs(std::lround(habit.ms));
    if (habit.kind == Habit::Kind::press) {
        return words.say(habit.ms < 0 ? "coach.early" : "coach.late", ms);
    }
    return words.say(habit.ms < 0 ? "coach.too_short" : "coach.too_long", ms,
                     words.in("where", habit.group ? name_of(*habit.group) : "everywhere"));
}

void open_coach(Ui& ui, AsyncStore& store, const Clock& clock) {
    ui.screens().push(std::make_unique<CoachScreen>(ui, store, clock));
}

} // namespace hopstone
