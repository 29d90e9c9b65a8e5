#include "game/match/player_progress.hpp"

#include <algorithm>
#include <utility>

namespace hopstone {

namespace {

/// A launch that is to be saved may have to wait for this many replays to be read.
constexpr std::int64_t runs_counted_at_once = 8;

} // namespace

PlayerProgress::PlayerProgress(AsyncStore& store, engine::Executor& executor, std::vector<Rank> ranks)
    : store_(store), executor_(executor), ranks_(std::move(ranks)) {
    refresh();
}

void PlayerProgress::refresh() {
    reading_ = store_.ask([](Store& store) {
        const bool more = store.count_runs(runs_counted_at_once);
        return Reading{store.achievements(), more, store.has_finished_runs()};
    });
}

bool PlayerProgress::update() {
    const bool has_read = engine::is_ready(reading_);
    if (has_read) {
        take_in(std::exchange(reading_, {}).get());
    }
    const bool changed = follow_medals() || has_read;
    if (changed) {
        earned_ = achievements_.ranks_earned(ranks_);
    }
    if (!announced_ && !reading_.valid()) {
        announced_ = earned_;
    }
    return changed;
}

void PlayerProgress::take_in(const Reading& reading) {
    achievements_.ledger = reading.achievements.ledger;
    achievements_.medals.insert(reading.achievements.medals.begin(), reading.achievements.medals.end());
    has_played_ = reading.has_runs;
    for (const Day day : achievements_.days_played()) {
        want_medals(day);
    }
    if (reading.more_to_count) {
        refresh();
    }
}

bool PlayerProgress::follow_medals() {
    const bool is_set = engine::is_ready(medals_);
    if (is_set) {
        const Medals medals = achievements_.medals[setting_] = std::exchange(medals_, {}).get();
        store_.post([day = setting_, medals](Store& store) { store.keep_medals(day, medals); });
        setter_.reset();
    }
    // The latest first, and only once the store has said which it has.
    while (!setter_ && !wanted_.empty() && !reading_.valid()) {
        setting_ = wanted_.extract(std::prev(wanted_.end())).value();
        if (achievements_.medals_of(setting_) == nullptr) {
            setter_ = std::make_shared<MedalSetter>(daily_seed(setting_, journey_rules));
            medals_ = executor_.run_in_slices(engine::Lane::files, setter_);
        }
    }
    return is_set;
}

bool PlayerProgress::has_earned(const Outfit& outfit) const {
    const auto to_come = ranks().subspan(earned_);
    return std::none_of(to_come.begin(), to_come.end(), [&](const Rank& rank) { return rank.reward == outfit; });
}

std::optional<Outfit> PlayerProgress::take_reward() {
    if (announced_.value_or(earned_) >= earned_) {
        return std::nullopt;
    }
    announced_ = earned_;
    return ranks_[earned_ - 1].reward;
}

} // namespace hopstone
