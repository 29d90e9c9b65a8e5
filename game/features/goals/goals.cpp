#include "game/features/goals/goals.hpp"

#include "game/ui/choice_screen.hpp"
#include "game/view/scene/wording.hpp"

#include <algorithm>

namespace hopstone {

Goals::Goals(Ui& ui, Preferences& preferences, ProgressCache& progress, const Folders& folders)
    : ui_(ui), preferences_(preferences), progress_(progress), ranks_(load_ranks(folders.goals())) {
    progress.listen([this] {
        earned_ = achievements().ranks_earned(ranks_);
        if (!announced_ && !progress_.is_reading()) {
            announced_ = earned_;
            std::ranges::copy(earned_balls(), std::inserter(announced_summits_, announced_summits_.end()));
        }
    });
}

void Goals::note_start(LiveMatch& match) {
    watcher_ = {};
    watcher_.follow(match);
    // What a continued run has met already is not news.
    if (earned_ < ranks_.size()) {
        watcher_.newly_met(ranks_[earned_], achievements());
    }
}

void Goals::note_landing(const LiveMatch& match) {
    watcher_.follow(match);
    if (earned_ >= ranks_.size() || progress_.is_reading()) {
        return;
    }
    std::string news;
    for (const Target& goal : watcher_.newly_met(ranks_[earned_], achievements())) {
        news += news.empty() ? "" : "\n";
        news += ui_.words().say("goals.met", goal_text(goal, ui_.words())).view();
    }
    if (!news.empty()) {
        ui_.notify_in_passing(news);
        ui_.sounds().achievement();
    }
}

int grade_that_gives(const Outfit& outfit) {
    const auto* const found = std::ranges::find_if(summit_balls, [&](BallId ball) { return outfit == Outfit{ball}; });
    return found != summit_balls.end() ? static_cast<int>(found - summit_balls.begin()) + 1 : 0;
}

std::vector<BallId> Goals::earned_balls() const {
    std::vector<BallId> balls;
    for (std::size_t number = 0; number < ball_names.size(); ++number) {
        if (has_earned(static_cast<BallId>(number))) {
            balls.push_back(static_cast<BallId>(number));
        }
    }
    return balls;
}

bool Goals::has_earned(const Outfit& outfit) const {
    if (const int grade = grade_that_gives(outfit); grade > 0) {
        return achievements().has_summit(grade);
    }
    const auto to_come = ranks().subspan(earned_);
    return std::none_of(to_come.begin(), to_come.end(), [&](const Rank& rank) { return rank.reward == outfit; });
}

std::optional<Outfit> Goals::take_reward() {
    for (const BallId ball : summit_balls) {
        if (announced_ && has_earned(ball) && announced_summits_.insert(ball).second) {
            return ball;
        }
    }
    if (announced_.value_or(earned_) >= earned_) {
        return std::nullopt;
    }
    announced_ = earned_;
    return ranks_[earned_ - 1].reward;
}

bool Goals::is_worn(const Outfit& outfit) const {
    return outfit == Outfit{ui_.settings().ball} || outfit == Outfit{ui_.settings().trail};
}

void Goals::wear(const Outfit& outfit) const {
    if (const auto* ball = std::get_if<BallId>(&outfit)) {
        preferences_.change([ball](Settings& settings) { settings.ball = *ball; });
        ui_.sounds().greet(*ball);
    } else {
        preferences_.change([&](Settings& settings) { settings.trail = std::get<TrailId>(outfit); });
    }
}

void Goals::offer_to_skip() const {
    std::vector<ChoiceScreen::Option> options;
    for (const Target& goal : ranks_.at(earned_).goals) {
        if (!achievements().meets(goal)) {
            const std::string text(goal_text(goal, ui_.words()).view());
            const auto confirm = [this, goal, text] {
                open_confirmation(ui_, text, ui_.words()["goals.skipping"],
                                  {"goals.skip", [this, goal] { progress_.skip_goal(goal); }});
            };
            options.push_back({.choose = confirm, .id = goal.id(), .text = text});
        }
    }
    open_choice(ui_, ui_.words()["goals.skip"], {}, std::move(options));
}

} // namespace hopstone
