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
    GoalsPanel(Ui& ui, Goals& goals, Celebration* celebration)
        : ui_(ui), goals_(goals), celebration_(celebration), rank_(goals.ranks_earned()) {}

    void update() override {
        if (const std::optional<Outfit> reward = celebration_ != nullptr ? goals_.take_reward() : std::nullopt) {
            reward_ = reward;
            celebration_->start();
            ui_.redraw();
        }
        rank_ = goals_.ranks_earned() - (reward_ ? 1 : 0);
    }

    [[nodiscard]] Widget describe() const override {
        const Words& words = ui_.words();
        const std::span<const Rank> ranks = goals_.ranks();
        if (rank_ >= ranks.size()) {
            return ui::row(portrait_of(BallId::monarch), ui::heading(words["goals.all_done"], type_size::body))
                .packed(Place::centre);
        }
        const Rank& rank = ranks[rank_];
        const Phrase reward =
            words.say(reward_ ? "goals.yours" : "goals.next", words.in("outfit", name_of(rank.reward)));
        Widget all = ui::column(
            ui::row(ui::heading(words.say(reward_ ? "goals.rank_earned" : "goals.towards", rank_ + 1), type_size::body)
                        .grown(),
                    ui::note(reward).with_ink(reward_ ? Ink::highlight : Ink::quiet).aligned(Align::right),
                    portrait_of(rank.reward))
                .spaced(space::tight));
        for (const Target& goal : rank.goals) {
            all.add(describe_goal(goal));
        }
        return std::move(all).spaced(space::tight + 2).padded({space::tight, 0});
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
    static Widget portrait_of(const Outfit& outfit) {
        return ui::picture({32, 32}, [outfit](const Pen& pen, Vec2 size, const Theme& /*theme*/) {
            draw_outfit(pen, size / 2.0 + Vec2{0, 2}, 10, outfit);
        });
    }

    [[nodiscard]] Widget describe_goal(const Target& goal) const {
        const std::int64_t amount = goals_.achievements().progress_on(goal);
        const bool is_done = amount == goal.amount;
        Widget tick = ui::picture({20, 20}, [is_done](const Pen& pen, Vec2 size, const Theme& theme) {
            const Pen middle = pen.at(size / 2.0);
            if (is_done) {
                middle.disc({0, 0}, 9.5, theme.good);
                middle.lines({{-4.5, 0}, {-1, 4}, {4.5, -4}}, theme.card, 2.6);
            } else {
                middle.ring({0, 0}, {8.5, 8.5}, theme.quiet, 1.8);
            }
        });
        const Phrase count = !is_done && amount > 0 ? Phrase::format("{}/{}", amount, goal.amount) : Phrase{};
        Widget words =
            ui::row(ui::text(goal_text(goal, ui_.words()), type_size::small).grown(), ui::note(count).unbroken());
        Widget bar = ui::progress_bar(static_cast<double>(amount) / goal.amount, is_done ? Ink::good : Ink::highlight);
        return ui::row(std::move(tick), ui::column(std::move(words), std::move(bar)).spaced(2).grown());
    }

    Ui& ui_;
    Goals& goals_;
    Celebration* celebration_;
    std::size_t rank_;
    std::optional<Outfit> reward_;
};

} // namespace

std::unique_ptr<Panel> Goals::panel(Celebration* celebration) {
    return std::make_unique<GoalsPanel>(ui_, *this, celebration);
}

} // namespace hopstone
