#include "game/features/daily/medal_queue.hpp"

namespace hopstone {

MedalQueue::MedalQueue(ProgressCache& progress, engine::Executor& executor) : progress_(progress), executor_(executor) {
    progress.listen([this] {
        for (const Day day : progress_.achievements().days_played()) {
            add_wanted(day);
        }
        work_on_next();
    });
}

void MedalQueue::want(Day day) {
    add_wanted(day);
    work_on_next();
}

engine::Task<Medals> MedalQueue::medals_of(Day day) {
    const engine::Task<Medals> task = wanted_.try_emplace(day, executor_.promise<Medals>()).first->second.task();
    work_on_next();
    return task;
}

void MedalQueue::add_wanted(Day day) {
    if (progress_.achievements().medals_of(day) == nullptr && !wanted_.contains(day)) {
        wanted_.emplace(day, executor_.promise<Medals>());
    }
}

void MedalQueue::work_on_next() {
    for (auto wanted = wanted_.begin(); wanted != wanted_.end();) {
        const Medals* known = progress_.achievements().medals_of(wanted->first);
        if (known != nullptr) {
            wanted->second.set(*known);
        }
        wanted = known != nullptr ? wanted_.erase(wanted) : std::next(wanted);
    }
    // The store may have the medals already.
    if (wanted_.empty() || working_.is_waiting() || progress_.is_reading()) {
        return;
    }
    const Day latest = wanted_.rbegin()->first;
    working_ = executor_.run_in_slices(engine::Lane::files, std::make_shared<MedalSimulator>(daily_seed(latest)))
                   .then([this, latest](const Medals& medals) { progress_.add_medals(latest, medals); });
}

} // namespace hopstone
