#include "game/features/goals/goals.hpp"
#include "game/view/art/emblems.hpp"
#include "game/view/scene/wording.hpp"

#include <algorithm>
#include <cmath>

namespace hopstone {
namespace {

/// The open rank's three goals and what it gives, or only the goal that is nearest to being met. The reward of a rank
/// that the player has not been told of takes their place.
class GoalsPanel final : public Panel {
public:
    GoalsPanel(Ui& ui, Goals& goals, Celebration* celebration, Goals::Shown shown)
        : ui_(ui), goals_(goals), celebration_(celebration), shown_(shown) {}

    void update() override {
        // A rank that came with a summit waits for the next card.
        const bool shows_summit = reward_ && grade_that_gives(*reward_) > 0;
        const bool has_room = celebration_ != nullptr && !shows_summit;
        if (const std::optional<Outfit> reward = has_room ? goals_.take_reward() : std::nullopt) {
            reward_ = reward;
            celebration_->start();
            ui_.redraw();
        }
    }

    [[nodiscard]] Widget describe() const override {
        const Words& words = ui_.words();
        const std::span<const Rank> ranks = goals_.ranks();
        const std::size_t open = goals_.ranks_earned();
        if (reward_) {
            return describe_reward(*reward_);
        }
        if (shown_ == Goals::Shown::nearest_goal || shown_ == Goals::Shown::reward_only) {
            const bool has_goal = shown_ == Goals::Shown::nearest_goal && open < ranks.size();
            return has_goal ? describe_goal(nearest_goal(ranks[open])).padded({space::tight, 0}) : Widget{};
        }
        if (open >= ranks.size()) {
            return ui::row(portrait_of(BallId::monarch), ui::heading(words["goals.all_done"], type_size::body))
                .packed(Place::centre);
        }
        const Rank& rank = ranks[open];
        Widget all = ui::column(
            ui::row(ui::heading(words.say("goals.towards", open + 1), type_size::body).grown(),
                    ui::note(words.say("goals.next", words.in("outfit", name_of(rank.reward)))).aligned(Align::right),
                    portrait_of(rank.reward))
                .spaced(space::tight));
        for (const Target& goal : rank.goals) {
            all.add(describe_goal(goal));
        }
        return std::move(all).spaced(space::tight + 2).padded({space::tight, 0});
    }

    [[nodiscard]] bool is_news() const override { return reward_.has_value(); }

private:
    [[nodiscard]] const Target& nearest_goal(const Rank& rank) const {
        const auto nearness = [this](const Target& goal) {
            const Achievements& done = goals_.achievements();
            return done.meets(goal) ? -1 : static_cast<double>(done.progress_on(goal)) / goal.amount;
        };
        return *std::ranges::max_element(rank.goals, {}, nearness);
    }

    /// The reward at full size, bobbing in a ring of rays, and the button that puts it on.
    [[nodiscard]] Widget describe_reward(const Outfit& reward) const {
        constexpr double side = 112;
        const Words& words = ui_.words();
        const auto paint = [reward, &ui = ui_](const Pen& pen, Vec2 size, const Theme& theme) {
            const Seconds clock = ui.looks().reduced_motion ? 1 : std::fmod(ui.display().now / 1000, 3600);
            constexpr int rays = 12;
            pen.disc(size / 2.0, 0.41 * side, theme.raised);
            for (int ray = 0; ray < rays; ++ray) {
                pen.at(size / 2.0, clock / 40 + static_cast<double>(ray) / rays)
                    .line({0.45 * side, 0}, {(ray % 2 == 0 ? 0.49 : 0.46) * side, 0}, theme.highlight, 3);
            }
            draw_outfit(pen, size / 2.0 + Vec2{0, 7 + 2 * engine::rotation(clock * 0.6).sin}, 0.29 * side, reward,
                        clock);
        };
        const auto wear = [this, reward] {
            goals_.wear(reward);
            ui_.screens().ignore_second_click();
        };
        Widget action = goals_.is_worn(reward)
                            ? ui::strong(words["goals.worn"]).with_ink(Ink::good).at_least({0, engine::target_size})
                            : ui::button("wear", words["goals.wear"], wear);
        const int grade = grade_that_gives(reward);
        Widget about =
            ui::column(ui::note(grade > 0 ? words.say("goals.at_summit", grade)
                                          : words.say("goals.rank_earned", goals_.ranks_earned())),
                       ui::heading(words.say("goals.yours", words.in("outfit", name_of(reward))), type_size::body),
                       std::move(action));
        return ui::row(ui::picture({side, side}, paint),
                       std::move(about).spaced(space::tight).packed(Place::centre).grown())
            .spaced(space::inset)
            .packed(Place::centre);
    }

    static Widget portrait_of(const Outfit& outfit) {
        return ui::picture({32, 32}, [outfit](const Pen& pen, Vec2 size, const Theme& /*theme*/) {
            draw_outfit(pen, size / 2.0 + Vec2{0, 2}, 10, outfit);
        });
    }

    [[nodiscard]] Widget describe_goal(const Target& goal) const {
        const std::int64_t amount = shown_ == Goals::Shown::rank_in_play ? goals_.progress_in_play(goal)
                                                                         : goals_.achievements().progress_on(goal);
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
        tick.label = is_done ? ui_.words()["goals.done"] : "";
        const Phrase count = !is_done && amount > 0 ? Phrase::format("{}/{}", amount, goal.amount) : Phrase{};
        Widget words =
            ui::row(ui::text(goal_text(goal, ui_.words()), type_size::small).grown(), ui::note(count).unbroken());
        Widget bar = ui::progress_bar(static_cast<double>(amount) / goal.amount, is_done ? Ink::good : Ink::highlight);
        return ui::row(std::move(tick), ui::column(std::move(words), std::move(bar)).spaced(2).grown());
    }

    Ui& ui_;
    Goals& goals_;
    Celebration* celebration_;
    Goals::Shown shown_;
    std::optional<Outfit> reward_;
};

} // namespace

std::unique_ptr<Panel> Goals::panel(Celebration* celebration, Shown shown) {
    return std::make_unique<GoalsPanel>(ui_, *this, celebration, shown);
}

} // namespace hopstone
