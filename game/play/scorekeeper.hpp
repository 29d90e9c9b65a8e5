#pragma once

#include "game/modes/replay_file.hpp"
#include "game/play/live_match.hpp"
#include "game/records/archive.hpp"

namespace hopstone {

/// How a finished match stands.
struct Standing {
    RunEntry entry;
    bool stored = false;
    /// The top ten of its table. It is among them if it earned it, even if it was not stored.
    std::vector<RunEntry> table{};
    /// The fewest strokes on its course, if it is of one.
    std::optional<int> best_strokes{};
};

/// Stands between a live match and the archive: it stores what the match scores, and tells it of the past.
class Scorekeeper {
public:
    /// `continued` is the stored run that the match goes on with.
    Scorekeeper(Archive& archive, LiveMatch& match, std::optional<RunDraft> continued = {});

    /// Call each frame.
    void follow_past();

    /// Call with each of the match's news. `name` is the player's.
    void note(const News& news, const std::string& name);

    /// Answered once all that was scored is on the disk. `then` is called with the answer, perhaps on
    /// another thread. The store is backed up afterwards.
    std::shared_future<Standing> conclude(std::function<void(const Standing&)> then);

private:
    struct Saved {
        RunDraft draft;
        bool stored = false;
    };

    void save(const std::string& name);

    Archive& archive_;
    LiveMatch& match_;
    Written written_;
    /// Touched only by the archive's jobs.
    std::shared_ptr<Saved> saved_ = std::make_shared<Saved>();
    std::optional<Table> asked_about_;
    std::shared_future<Past> past_;
};

} // namespace hopstone
