#pragma once

#include "game/store/async_store.hpp"
#include "game/ui/loading_tasks.hpp"

namespace hopstone {

/// What can be done with a run that has been played: watching it, racing it and exporting it.
class Replays {
public:
    Replays(Ui& ui, Host& host, AsyncStore& store, const Folders& folders, LoadingTasks& loading)
        : ui_(ui), host_(host), store_(store), folders_(folders), loading_(loading) {}

    void offer(const std::shared_ptr<const Replay>& replay, bool is_own);
    void offer_stored(std::int64_t id);
    /// Opens the viewer on a replay of jumps.
    void watch(const std::shared_ptr<const Replay>& replay);
    void race(const Challenge& challenge, bool is_own);
    /// Saves the replay in the player's folder, and says where.
    void export_file(const std::shared_ptr<const Replay>& replay);

private:
    Ui& ui_;
    Host& host_;
    AsyncStore& store_;
    const Folders& folders_;
    LoadingTasks& loading_;
};

} // namespace hopstone
