#include "game/features/goals/rank_tracker.hpp"

#include <algorithm>

namespace hopstone {

RankTracker::RankTracker(ProgressCache& progress, std::vector<Rank> ranks)
    : progress_(progress), ranks_(std::move(ranks)) {
    progress.listen([this] {
        earned_ = achievements().ranks_earned(ranks_);
        if (!announced_ && !progress_.is_reading()) {
            announced_ = earned_;
        }
    });
}

bool RankTracker::has_earned(const Outfit& outfit) const {
    const auto to_come = ranks().subspan(earned_);
    return std::none_of(to_come.begin(), to_come.end(), [&](const Rank& rank) { return rank.reward == outfit; });
}

std::optional<Outfit> RankTracker::take_reward() {
    if (announced_.value_or(earned_) >= earned_) {
        return std::nullopt;
    }
    announced_ = earned_;
    return ranks_[earned_ - 1].reward;
}

} // namespace hopstone
