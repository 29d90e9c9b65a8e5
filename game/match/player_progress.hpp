#pragma once

#include "engine/work/executor.hpp"
#include "game/sim/progress/goals.hpp"
#include "game/store/async_store.hpp"

#include <future>
#include <memory>
#include <optional>
#include <set>
#include <vector>

namespace hopstone {

/// The player's goals and medals, kept up with the store and never waited for.
class PlayerProgress {
public:
    PlayerProgress(AsyncStore& store, engine::Executor& executor, std::vector<Rank> ranks);

    /// Call each frame. Returns whether anything has changed.
    bool update();
    /// Call once a finished run has been given to the store.
    void refresh();
    /// Has a day's medals set, if they are not yet.
    void want_medals(Day day) { wanted_.insert(day); }

    /// Empty until the store has answered.
    [[nodiscard]] const Achievements& achievements() const { return achievements_; }
    [[nodiscard]] std::span<const Rank> ranks() const { return ranks_; }
    [[nodiscard]] std::size_t ranks_earned() const { return earned_; }
    [[nodiscard]] bool has_earned(const Outfit& outfit) const;
    [[nodiscard]] bool has_played() const { return has_played_; }

    /// What the latest rank gave, if the player has yet to be told. It is given once.
    std::optional<Outfit> take_reward();

private:
    struct Reading {
        Achievements achievements;
        bool more_to_count = false;
        bool has_runs = false;
    };

    void take_in(const Reading& reading);
    bool follow_medals();

    AsyncStore& store_;
    engine::Executor& executor_;
    std::vector<Rank> ranks_;
    Achievements achievements_;
    std::shared_future<Reading> reading_;
    bool has_played_ = false;
    std::size_t earned_ = 0;
    /// Nothing until the runs of earlier evenings have been counted, since those ranks are no news.
    std::optional<std::size_t> announced_;

    std::set<Day> wanted_;
    std::shared_ptr<MedalSetter> setter_;
    Day setting_ = 0;
    std::shared_future<Medals> medals_;
};

} // namespace hopstone
