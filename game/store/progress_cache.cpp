#include "game/store/progress_cache.hpp"
#include "game/store/rows/progress_rows.hpp"

namespace hopstone {

ProgressCache::ProgressCache(AsyncStore& store) : store_(store), is_newcomer_(store.is_new()) {
    refresh();
}

void ProgressCache::refresh() {
    // A launch that is to be saved may have to wait for this many replays to be read.
    static constexpr std::int64_t runs_counted_at_once = 8;
    const auto read = [](Store& store) {
        const bool has_more = store.count_runs(runs_counted_at_once);
        return Reading{store.achievements(), has_more, store.endless_runs()};
    };
    reading_ = store_.ask(read).then([this](const Reading& reading) { take(reading); });
}

void ProgressCache::take(const Reading& reading) {
    achievements_.ledger = reading.achievements.ledger;
    achievements_.medals.insert(reading.achievements.medals.begin(), reading.achievements.medals.end());
    achievements_.skipped.insert(reading.achievements.skipped.begin(), reading.achievements.skipped.end());
    constexpr std::int64_t runs_of_a_newcomer = 3;
    is_newcomer_ = reading.endless_runs < runs_of_a_newcomer;
    if (reading.has_more_to_count) {
        refresh();
    }
    tell_listeners();
}

void ProgressCache::skip_goal(const Target& goal) {
    achievements_.skipped.insert(goal.id());
    store_.post([name = std::string(skipped_goal_prefix) + goal.id()](Store& store) { store.note_hint(name); });
    tell_listeners();
}

void ProgressCache::add_medals(Day day, const Medals& medals) {
    achievements_.medals[day] = medals;
    store_.post([day, medals](Store& store) { store.keep_medals(day, medals); });
    tell_listeners();
}

void ProgressCache::tell_listeners() const {
    for (const auto& listener : listeners_) {
        listener();
    }
}

} // namespace hopstone
