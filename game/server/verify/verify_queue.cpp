#include "game/server/verify/verify_queue.hpp"

#include "game/server/checks/board_limits.hpp"
#include "game/server/checks/refusal.hpp"

namespace hopstone {

void VerifyQueue::require_room_for(std::int64_t player, std::size_t bytes) const {
    const std::scoped_lock lock(mutex_);
    const auto found = jobs_.find(player);
    const std::size_t own = found != jobs_.end() ? found->second.size() : 0;
    if (own >= board_limits::queued_runs_per_player) {
        throw Refusal(429, "your earlier runs are still being verified", 1);
    }
    const bool always_has_room = own == 0 && bytes <= board_limits::challenge_bytes;
    if (!always_has_room && bytes_ + bytes > board_limits::queued_bytes) {
        throw Refusal(429, "the board is busy verifying other runs", 1);
    }
}

void VerifyQueue::add(std::int64_t player, Job job) {
    const std::scoped_lock lock(mutex_);
    bytes_ += job.bytes;
    std::deque<Job>& own = jobs_[player];
    own.push_back(std::move(job));
    if (own.size() == 1) {
        waiting_.push_back(player);
        begin_turns();
    }
}

bool VerifyQueue::work() {
    std::unique_lock lock(mutex_);
    if (turns_.empty()) {
        return false;
    }
    const std::int64_t player = turns_.front();
    turns_.pop_front();
    // Adding to a deque moves none of its elements.
    const Job& job = jobs_.at(player).front();
    lock.unlock();
    const bool is_done = job.work();
    lock.lock();
    if (is_done) {
        end_job(player);
    } else {
        turns_.push_back(player);
    }
    return true;
}

void VerifyQueue::end_job(std::int64_t player) {
    std::deque<Job>& own = jobs_.at(player);
    bytes_ -= own.front().bytes;
    own.pop_front();
    --begun_;
    if (own.empty()) {
        jobs_.erase(player);
    } else {
        waiting_.push_back(player);
    }
    begin_turns();
}

void VerifyQueue::begin_turns() {
    for (; !waiting_.empty() && begun_ < board_limits::active_runs; ++begun_) {
        turns_.push_back(waiting_.front());
        waiting_.pop_front();
    }
}

} // namespace hopstone
