#pragma once

#include "game/store/progress_cache.hpp"
#include "game/ui/host.hpp"

#include <map>

namespace hopstone {

/// Has the medals' scores worked out and stored, for each day that was played or is wanted.
class MedalQueue {
public:
    /// `browser` is null on the desktop.
    MedalQueue(ProgressCache& progress, engine::Executor& executor, Browser* browser);

    void want(Day day);
    engine::Task<Medals> medals_of(Day day);

private:
    void add_wanted(Day day);
    void work_on_next();
    void work_in_slices(Day day);
    void work_in_browser(Day day);

    ProgressCache& progress_;
    engine::Executor& executor_;
    Browser* browser_;
    std::map<Day, engine::Promise<Medals>> wanted_;
    engine::Callback working_;
};

} // namespace hopstone
