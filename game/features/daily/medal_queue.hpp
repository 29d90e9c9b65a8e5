#pragma once

#include "game/store/progress_cache.hpp"

#include <map>

namespace hopstone {

/// Has the medals' scores worked out and stored, for each day that was played or is wanted.
class MedalQueue {
public:
    MedalQueue(ProgressCache& progress, engine::Executor& executor);

    void want(Day day);
    engine::Task<Medals> medals_of(Day day);

private:
    void add_wanted(Day day);
    void work_on_next();

    ProgressCache& progress_;
    engine::Executor& executor_;
    std::map<Day, engine::Promise<Medals>> wanted_;
    engine::Callback working_;
};

} // namespace hopstone
