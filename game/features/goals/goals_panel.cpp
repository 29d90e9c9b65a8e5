#include "game/features/goals/goals.hpp"
#include "game/view/art/emblems.hpp"
#include "game/view/scene/wording.hpp"

#include <algorithm>

namespace hopstone {
namespace {

/// A rank's three goals, and what the rank gives. It shows the open rank, until it celebrates one that the player has
/// not been told of, and then stays on that.
class GoalsPanel final : public Panel {
public:
    GoalsPanel(Ui& ui, Goals& goals, Celebration& celebration)
        : ui_(ui), goals_(goals), celebration_(celebration), rank_(goals.ranks_earned()) {}

    void update() override {
        if (const std::optional<Outfit> reward = goals_.take_reward()) {
            reward_ = reward;
            celebration_.start();
        }
        rank_ = goals_.ranks_earned() - (reward_ ? 1 : 0);
    }

    [[nodiscard]] double height() const override { return 176; }

    void compose(Widgets& widgets, const Bounds& area) const override {
        const double width = area.size().x;
        const Words& words = ui_.words();
        const Pen pen = widgets.pen().at(area.min);
        const std::span<const Rank> ranks = goals_.ranks();
        if (rank_ >= ranks.size()) {
            draw_portrait(pen, {width / 2, 76}, 32, BallId::monarch);
            engine::write(pen, words["goals.all_done"], {width / 2, 140},
                          {21, widgets.theme().highlight, Weight::bold, Align::centre, width});
            return;
        }
        const Rank& rank = ranks[rank_];
        const std::string_view reward = words.in("outfit", name_of(rank.reward));
        engine::write(pen, words.say(reward_ ? "goals.rank_earned" : "goals.rank", rank_ + 1), {0, 16},
                      {20, widgets.theme().highlight, Weight::bold, Align::left, width * 0.42});
        engine::write(pen, words.say(reward_ ? "goals.yours" : "goals.next", reward), {width - 46, 16},
                      {16, reward_ ? widgets.theme().highlight : widgets.theme().quiet,
                       reward_ ? Weight::bold : Weight::regular, Align::right, width * 0.56 - 46});
        draw_outfit(pen, {width - 19, 18}, 12, rank.reward);
        for (std::size_t i = 0; i < rank.goals.size(); ++i) {
            draw_goal(widgets, pen.at({0, 58 + 45 * static_cast<double>(i)}), rank.goals.at(i), width);
        }
    }

    /// Puts on the ball or trail that has just been earned.
    [[nodiscard]] std::optional<Button> button() const override {
        if (!reward_ || goals_.is_worn(*reward_)) {
            return std::nullopt;
        }
        const auto press = [this] {
            goals_.wear(*reward_);
            ui_.screens().ignore_second_click();
        };
        return Button{"goals.wear", press};
    }

private:
    void draw_goal(const Widgets& widgets, const Pen& pen, const Target& goal, double width) const {
        const std::int64_t amount = std::min<std::int64_t>(goals_.achievements().amount_of(goal.deed), goal.amount);
        const bool done = amount == goal.amount;
        if (done) {
            pen.disc({11, 0}, 11, palette::mint);
            pen.lines({{6, 0}, {10, 4.5}, {16.5, -4.5}}, palette::plum, 3);
        } else {
            pen.ring({11, 0}, {10, 10}, widgets.theme().quiet, 2);
        }
        const Phrase count = !done && amount > 0 ? Phrase::format("{}/{}", amount, goal.amount) : Phrase{};
        const TextStyle count_style{16, widgets.theme().quiet, Weight::bold, Align::right};
        engine::write(pen, count, {width, 0}, count_style);
        engine::write(pen, goal_text(goal, ui_.words()), {34, 0},
                      {.size = 18,
                       .colour = widgets.theme().text,
                       .max_width = width - 42 - engine::text_width(pen, count, count_style)});
        const Vec2 start{36, 18};
        const Vec2 end{width - 2, 18};
        pen.line(start, end, widgets.theme().quiet.faded(0.25), 4);
        if (amount > 0) {
            pen.line(start, engine::mix(start, end, static_cast<double>(amount) / goal.amount),
                     done ? palette::mint : widgets.theme().highlight, 4);
        }
    }

    Ui& ui_;
    Goals& goals_;
    Celebration& celebration_;
    std::size_t rank_;
    std::optional<Outfit> reward_;
};

} // namespace

std::unique_ptr<Panel> Goals::panel(Celebration& celebration) {
    return std::make_unique<GoalsPanel>(ui_, *this, celebration);
}

} // namespace hopstone
