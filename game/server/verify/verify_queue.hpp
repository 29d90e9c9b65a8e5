#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <mutex>

namespace hopstone {

/// The runs that are being verified. Each player's go one at a time, and the players take turns a slice at a time,
/// so that nobody's runs keep another's out. Any thread may use it.
class VerifyQueue {
public:
    struct Job {
        /// The size of the run's text.
        std::size_t bytes = 0;
        /// Does a slice, and returns whether it is done. It must not throw.
        std::function<bool()> work;
    };

    /// Throws Refusal if the player must wait before sending a run of this size.
    void require_room_for(std::int64_t player, std::size_t bytes) const;
    void add(std::int64_t player, Job job);
    /// Does one slice. Returns false if no job is free, as when other threads have them all.
    bool work();

private:
    void end_job(std::int64_t player);
    void begin_turns();

    mutable std::mutex mutex_;
    std::map<std::int64_t, std::deque<Job>> jobs_;
    std::size_t bytes_ = 0;
    /// Players whose first run is not begun. A run that is begun holds its course, so only so many are.
    std::deque<std::int64_t> waiting_;
    std::size_t begun_ = 0;
    /// Players whose first run is begun, except those that a thread is working on.
    std::deque<std::int64_t> turns_;
};

} // namespace hopstone
