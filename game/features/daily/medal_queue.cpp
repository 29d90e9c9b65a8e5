#include "game/features/daily/medal_queue.hpp"

namespace hopstone {

MedalQueue::MedalQueue(ProgressCache& progress, engine::Executor& executor, Browser* browser)
    : progress_(progress), executor_(executor), browser_(browser) {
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
    if (browser_ != nullptr) {
        work_in_browser(latest);
    } else {
        work_in_slices(latest);
    }
}

void MedalQueue::work_in_slices(Day day) {
    working_ = executor_.run_in_slices(engine::Lane::files, std::make_shared<MedalSimulator>(daily_seed(day)))
                   .then([this, day](const Medals& medals) { progress_.add_medals(day, medals); });
}

void MedalQueue::work_in_browser(Day day) {
    const auto answer = executor_.promise<std::vector<int>>();
    working_ = answer.task().then([this, day](const std::vector<int>& scores) {
        if (scores.size() == Medals::names.size()) {
            progress_.add_medals(day, {{scores[0], scores[1], scores[2]}});
        } else {
            work_in_slices(day);
        }
    });
    browser_->work_out_medals(daily_seed(day), [answer](std::vector<int> scores) { answer.set(std::move(scores)); });
}

} // namespace hopstone
