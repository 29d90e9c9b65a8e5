#include "game/screens/career/goals_panel.hpp"

#include "game/view/art/emblems.hpp"
#include "game/view/scene/wording.hpp"

#include <algorithm>
#include <utility>

namespace hopstone {

namespace {

/// The page is this many metres tall to the confetti.
constexpr double confetti_fall = 7.8;

} // namespace

GoalsPanel::GoalsPanel(const Kit& kit, PlayerProgress& progress)
    : kit_(kit), progress_(progress), rank_(progress.ranks_earned()), confetti_(kit.looks) {}

void GoalsPanel::update(double now) {
    const Seconds elapsed = std::min((now - std::exchange(updated_at_, now).value_or(now)) / 1000, 0.1);
    confetti_.advance(elapsed);
    celebrating_for_ -= elapsed;
    if (const auto reward = progress_.take_reward()) {
        reward_ = reward;
        celebrate();
    }
    rank_ = progress_.ranks_earned() - (reward_ ? 1 : 0);
}

void GoalsPanel::celebrate() {
    const Vec2 pixels = kit_.display.pixels;
    confetti_.celebrate(Bounds::around({0, 0}, Vec2{pixels.x / pixels.y, 1} * (confetti_fall / 2)));
    celebrating_for_ = 3.5;
    kit_.sounds.fanfare();
}

void GoalsPanel::draw_confetti(const Page& page) const {
    confetti_.draw_bits(page.pen.at(page.size / 2.0).scaled(Vec2{1, -1} * (page.size.y / confetti_fall)));
}

void GoalsPanel::draw(const Widgets& ui, Vec2 corner, double width) const {
    const Words& words = kit_.looks.words;
    const Pen pen = ui.pen().at(corner);
    const std::span<const Rank> ranks = progress_.ranks();
    if (rank_ >= ranks.size()) {
        draw_portrait(pen, {width / 2, 76}, 32, BallId::monarch);
        engine::write(pen, words["goals.all_done"], {width / 2, 140},
                      {21, ui.theme().highlight, Weight::bold, Align::centre, width});
        return;
    }
    const Rank& rank = ranks[rank_];
    const std::string_view reward = words.in("outfit", name_of(rank.reward));
    engine::write(pen, words.say(reward_ ? "goals.rank_earned" : "goals.rank", rank_ + 1), {0, 16},
                  {20, ui.theme().highlight, Weight::bold, Align::left, width * 0.42});
    engine::write(pen, words.say(reward_ ? "goals.yours" : "goals.next", reward), {width - 46, 16},
                  {16, reward_ ? ui.theme().highlight : ui.theme().quiet, reward_ ? Weight::bold : Weight::regular,
                   Align::right, width * 0.56 - 46});
    draw_outfit(pen, {width - 19, 18}, 12, rank.reward);
    for (std::size_t i = 0; i < rank.goals.size(); ++i) {
        draw_goal(ui, pen.at({0, 58 + 45 * static_cast<double>(i)}), rank.goals.at(i), width);
    }
}

void GoalsPanel::draw_goal(const Widgets& ui, const Pen& pen, const Target& goal, double width) const {
    const std::int64_t amount = std::min<std::int64_t>(progress_.achievements().amount_of(goal.deed), goal.amount);
    const bool done = amount == goal.amount;
    if (done) {
        pen.disc({11, 0}, 11, palette::mint);
        pen.lines({{6, 0}, {10, 4.5}, {16.5, -4.5}}, palette::plum, 3);
    } else {
        pen.ring({11, 0}, {10, 10}, ui.theme().quiet, 2);
    }
    const Phrase count = !done && amount > 0 ? Phrase::format("{}/{}", amount, goal.amount) : Phrase{};
    const Lettering count_style{16, ui.theme().quiet, Weight::bold, Align::right};
    engine::write(pen, count, {width, 0}, count_style);
    engine::write(
        pen, goal_text(goal, kit_.looks.words), {34, 0},
        {.size = 18, .colour = ui.theme().text, .max_width = width - 42 - engine::text_width(pen, count, count_style)});
    const Vec2 start{36, 18};
    const Vec2 end{width - 2, 18};
    pen.line(start, end, ui.theme().quiet.faded(0.25), 4);
    if (amount > 0) {
        pen.line(start, engine::mix(start, end, static_cast<double>(amount) / goal.amount),
                 done ? palette::mint : ui.theme().highlight, 4);
    }
}

} // namespace hopstone
