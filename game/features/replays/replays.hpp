#pragma once

#include "game/store/async_store.hpp"
#include "game/ui/loading_tasks.hpp"

namespace hopstone {

// What can be done with a run that has been played: watching it, racing it and exporting it.

void offer_replay(Ui& ui, const std::shared_ptr<const Replay>& replay, bool is_own);
void offer_stored_run(Ui& ui, AsyncStore& store, LoadingTasks& loading, std::int64_t id);
/// Opens the viewer on a replay of jumps.
void watch_replay(Ui& ui, Host& host, engine::Executor& executor, const std::shared_ptr<const Replay>& replay);
void race_challenge(Ui& ui, LoadingTasks& loading, const Challenge& challenge, bool is_own);
/// Saves the replay in the player's folder, and says where.
void export_replay(Ui& ui, Host& host, engine::Executor& executor, const Folders& folders, LoadingTasks& loading,
                   const std::shared_ptr<const Replay>& replay);

} // namespace hopstone
