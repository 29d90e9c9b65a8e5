#pragma once

#include <array>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <type_traits>

namespace engine {

/// The jobs of a lane run one at a time and in order, and never hold up those of another lane.
enum class Lane : std::uint8_t { saving, files, preparing, solving };

/// Does all the work that a frame must not wait for. A job's result or exception comes back
/// through its future. Only one thread may give it jobs.
class Executor {
public:
    enum class Manner : std::uint8_t {
        /// Each lane has a thread.
        threads,
        /// There are no threads, and nothing happens until work() is called.
        slices,
    };

    explicit Executor(Manner manner) : manner_(manner) {}
    Executor(const Executor&) = delete;
    Executor& operator=(const Executor&) = delete;
    /// Finishes every job first.
    ~Executor();

    template <typename Job> auto run(Lane lane, Job job) {
        const auto task = std::make_shared<std::packaged_task<std::invoke_result_t<Job>()>>(std::move(job));
        auto result = task->get_future().share();
        post(lane, [task] {
            (*task)();
            return true;
        });
        return result;
    }

    /// Calls task->work() until that gives a value, taking turns with the lane's other jobs.
    /// A task that the caller no longer holds is dropped.
    template <typename Task> auto run_in_slices(Lane lane, const std::shared_ptr<Task>& task) {
        using Result = typename decltype(task->work())::value_type;
        const auto promise = std::make_shared<std::promise<Result>>();
        auto result = promise->get_future().share();
        post(lane, [promise, wanted = std::weak_ptr(task)] {
            const std::shared_ptr<Task> held = wanted.lock();
            try {
                auto value = held ? held->work() : std::nullopt;
                if (value) {
                    promise->set_value(std::move(*value));
                }
                return value.has_value() || !held;
            } catch (...) {
                promise->set_exception(std::current_exception());
                return true;
            }
        });
        return result;
    }

    /// With no threads, does one slice. Returns false if there was nothing for the caller to do.
    bool work();
    bool work(Lane lane);

    /// These block until the jobs so far are done, so they are not for frames.
    void finish(Lane lane);
    void finish_all();

private:
    /// Returns whether it is done.
    using Slice = std::function<bool()>;

    struct Queue {
        /// The first stays until it has returned.
        std::deque<Slice> slices;
        std::condition_variable changed;
        std::thread thread;
    };

    void post(Lane lane, Slice slice);
    void run_first(Queue& queue, std::unique_lock<std::mutex>& lock);
    void serve(Queue& queue);

    Manner manner_;
    std::mutex mutex_;
    std::array<Queue, 4> queues_;
    std::size_t turn_ = 0;
    bool closing_ = false;
};

template <typename T> bool is_ready(const std::shared_future<T>& future) {
    return future.valid() && future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

/// Null until the job is done. Throws what the job threw.
template <typename T> const T* answer_of(const std::shared_future<T>& future) {
    return is_ready(future) ? &future.get() : nullptr;
}

} // namespace engine
