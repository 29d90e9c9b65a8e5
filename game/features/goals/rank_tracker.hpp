#pragma once

#include "game/store/progress_cache.hpp"

namespace hopstone {

/// Knows which ranks the player has earned, and which of those they have been told of.
class RankTracker {
public:
    RankTracker(ProgressCache& progress, std::vector<Rank> ranks);

    [[nodiscard]] const Achievements& achievements() const { return progress_.achievements(); }
    [[nodiscard]] std::span<const Rank> ranks() const { return ranks_; }
    [[nodiscard]] std::size_t ranks_earned() const { return earned_; }
    [[nodiscard]] bool has_earned(const Outfit& outfit) const;

    /// What the latest rank gave, if the player has yet to be told. It is given once.
    std::optional<Outfit> take_reward();

private:
    const ProgressCache& progress_;
    std::vector<Rank> ranks_;
    std::size_t earned_ = 0;
    /// Nothing until the runs from before this start have been counted, since their ranks are not new.
    std::optional<std::size_t> announced_;
};

} // namespace hopstone
