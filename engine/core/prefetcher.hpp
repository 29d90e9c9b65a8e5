#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <thread>
#include <utility>

namespace engine {

/// Calls `make` ahead of need on its own thread, and hands the results over in order.
template <typename T> class Prefetcher {
public:
    Prefetcher(std::function<T()> make, std::size_t depth)
        : make_(std::move(make)), depth_(depth), worker_([this] { work(); }) {}

    Prefetcher(const Prefetcher&) = delete;
    Prefetcher& operator=(const Prefetcher&) = delete;

    ~Prefetcher() {
        {
            const std::lock_guard lock(mutex_);
            stopping_ = true;
        }
        changed_.notify_all();
        worker_.join();
    }

    /// Waits only if the worker has fallen behind. Throws what `make` threw.
    T take() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return !ready_.empty(); });
        std::future<T> result = std::move(ready_.front());
        ready_.pop_front();
        changed_.notify_all();
        return result.get();
    }

private:
    void work() {
        std::unique_lock lock(mutex_);
        while (!stopping_) {
            lock.unlock();
            std::packaged_task<T()> task(std::ref(make_));
            task();
            lock.lock();
            ready_.push_back(task.get_future());
            changed_.notify_all();
            changed_.wait(lock, [this] { return stopping_ || ready_.size() < depth_; });
        }
    }

    std::function<T()> make_;
    std::size_t depth_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::future<T>> ready_;
    bool stopping_ = false;
    std::thread worker_;
};

} // namespace engine
