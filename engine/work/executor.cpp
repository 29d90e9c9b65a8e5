#include "engine/work/executor.hpp"

#include "engine/os/os.hpp"

#include <algorithm>

namespace engine {

Executor::~Executor() {
    finish_all();
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
    }
    for (Queue& queue : queues_) {
        queue.changed.notify_all();
        if (queue.thread.joinable()) {
            queue.thread.join();
        }
    }
}

void Executor::post(Lane lane, Slice slice) {
    Queue& queue = queues_.at(static_cast<std::size_t>(lane));
    {
        const std::scoped_lock lock(mutex_);
        queue.slices.push_back(std::move(slice));
    }
    if (threading_ == Threading::threads && !queue.thread.joinable()) {
        queue.thread = std::thread([this, &queue, lane] {
            // A save is brief, and must not be late.
            if (lane != Lane::saving) {
                yield_to_other_threads();
            }
            serve(queue);
        });
    }
    queue.changed.notify_all();
}

void Executor::run_first(Queue& queue, std::unique_lock<std::mutex>& lock) {
    Slice slice = std::move(queue.slices.front());
    lock.unlock();
    const bool is_done = slice();
    if (is_done) {
        // Whatever the job holds is let go of outside the lock, too.
        slice = nullptr;
    }
    lock.lock();
    queue.slices.pop_front();
    if (slice) {
        queue.slices.push_back(std::move(slice));
    }
    queue.changed.notify_all();
}

void Executor::serve(Queue& queue) {
    std::unique_lock lock(mutex_);
    while (true) {
        queue.changed.wait(lock, [&] { return closing_ || !queue.slices.empty(); });
        if (closing_) {
            return;
        }
        run_first(queue, lock);
    }
}

bool Executor::work() {
    for (std::size_t tried = 0; tried < queues_.size(); ++tried) {
        const auto lane = static_cast<Lane>(turn_ % queues_.size());
        ++turn_;
        const bool has_worked = work(lane);
        if (has_worked) {
            return true;
        }
    }
    return false;
}

bool Executor::work(Lane lane) {
    Queue& queue = queues_.at(static_cast<std::size_t>(lane));
    std::unique_lock lock(mutex_);
    if (threading_ == Threading::threads || queue.slices.empty()) {
        return false;
    }
    run_first(queue, lock);
    return true;
}

bool Executor::has_jobs() {
    const std::scoped_lock lock(mutex_);
    return std::ranges::any_of(queues_, [](const Queue& queue) { return !queue.slices.empty(); });
}

void Executor::finish(Lane lane) {
    Queue& queue = queues_.at(static_cast<std::size_t>(lane));
    std::unique_lock lock(mutex_);
    while (!queue.slices.empty()) {
        if (threading_ == Threading::threads) {
            queue.changed.wait(lock);
        } else {
            run_first(queue, lock);
        }
    }
}

void Executor::finish_all() {
    for (std::size_t lane = 0; lane < queues_.size(); ++lane) {
        finish(static_cast<Lane>(lane));
    }
}

} // namespace engine
