#pragma once

#include "game/sim/rules/world.hpp"
#include "game/ui/loading_tasks.hpp"
#include "game/ui/play/live_screens.hpp"

namespace hopstone {

/// Trying one jump again, and drills. Neither is ranked.
class Practice {
public:
    Practice(Ui& ui, Host& host, AsyncStore& store, const Clock& clock, const ProgressCache& progress,
             LoadingTasks& loading, LiveScreens& live)
        : ui_(ui), host_(host), store_(store), clock_(clock), progress_(progress), loading_(loading), live_(live) {}

    void try_jump(const route::TryJump& wanted);
    void open_drills();
    void start(const route::Drill& drill);

private:
    void drill_last_misses();
    void show_drill(const route::Drill& drill, const std::vector<World>& jumps);

    Ui& ui_;
    Host& host_;
    AsyncStore& store_;
    const Clock& clock_;
    const ProgressCache& progress_;
    LoadingTasks& loading_;
    LiveScreens& live_;
};

/// A drill's id, which is also the end of its name's key.
std::string_view drill_id(const route::Drill& drill);
std::string_view drill_name(const route::Drill& drill, const Words& words);

} // namespace hopstone
