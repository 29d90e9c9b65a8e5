#pragma once

#include "game/match/live_match.hpp"
#include "game/sim/runs/replay_file.hpp"
#include "game/store/async_store.hpp"
#include "game/store/rows/stored_replay.hpp"

namespace hopstone {

/// Stands between a live match and the store: it stores what the match scores, and gives it the player's bests.
class RunRecorder {
public:
    /// Is told of each save once it is on the disk, perhaps on another thread.
    using SaveListener = std::function<void(const RunEntry&)>;

    /// `continued` is the stored run that the match goes on with, which the store has claimed.
    RunRecorder(AsyncStore& store, const Clock& clock, LiveMatch& match, std::optional<RunDraft> continued = {},
                SaveListener on_saved = {});
    RunRecorder(const RunRecorder&) = delete;
    RunRecorder& operator=(const RunRecorder&) = delete;
    /// Notes the time, and leaves the run free to be continued.
    ~RunRecorder();

    /// Stores how far the match's time has gone, so that Continue can't turn it back. Call at a pause.
    void note_time();

    /// Call each frame.
    void follow_bests();

    /// Call with each of the match's updates. `name` is the player's.
    void note(const MatchUpdate& update, const std::string& name);

    /// Calls `then`, perhaps on another thread, once all that was scored is on the disk or has failed to be stored.
    /// The store is backed up afterwards.
    void conclude(std::function<void(const RunEntry&, bool is_stored)> then);

private:
    struct Saved {
        RunDraft draft;
        bool stored = false;
        SaveListener on_saved;
    };

    struct Records {
        Store::Bests bests;
        /// The player's best on this course, if that is to be the ghost.
        std::optional<RunDraft> to_race;
    };

    void ask_for_bests(const Table& table);
    void take_records(const Records& records);
    void save(const std::string& name);
    void note_deeds();
    void count_release();

    AsyncStore& store_;
    const Clock& clock_;
    LiveMatch& match_;
    ReplayCursor written_;
    /// The last release's error waits for the next save, so that a jump costs one transaction.
    std::optional<Millis> release_error_;
    /// Touched only by the store's jobs.
    std::shared_ptr<Saved> saved_ = std::make_shared<Saved>();
    std::optional<Table> asked_about_;
    engine::Callback records_;
    engine::Callback ghost_;
};

} // namespace hopstone
