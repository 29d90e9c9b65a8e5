#pragma once

#include "engine/work/task.hpp"

#include <array>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <type_traits>

namespace engine {

/// The jobs of a lane run one at a time and in order, and never hold up those of another lane.
enum class Lane : std::uint8_t { saving, files, preparing, solving };

template <typename Job> std::optional<double> progress_of(const Job& job) {
    if constexpr (requires { job.progress(); }) {
        return job.progress();
    } else {
        return std::nullopt;
    }
}

/// Calls job.work(arguments...) on this thread until that gives a value, so it is not for frames.
template <typename Job, typename... Arguments> auto run_to_end(Job&& job, Arguments&... arguments) {
    auto value = job.work(arguments...);
    while (!value) {
        value = job.work(arguments...);
    }
    return std::move(*value);
}

/// Does all the work that a frame must not wait for. A job's value or exception comes back through its Task.
/// Only the main thread may give it jobs.
class Executor {
public:
    enum class Threading : std::uint8_t {
        /// Each lane has a thread.
        threads,
        /// There are no threads, and nothing happens until work() is called.
        slices,
    };

    explicit Executor(Threading threading) : threading_(threading) {}
    Executor(const Executor&) = delete;
    Executor& operator=(const Executor&) = delete;
    /// Finishes every job first.
    ~Executor();

    template <typename Job> auto run(Lane lane, Job job) {
        using Returned = std::invoke_result_t<Job>;
        const auto result = promise<std::conditional_t<std::is_void_v<Returned>, NoValue, Returned>>();
        post(lane, [result, job = std::move(job)] {
            try {
                if constexpr (std::is_void_v<Returned>) {
                    job();
                    result.set({});
                } else {
                    result.set(job());
                }
            } catch (...) {
                result.fail(std::current_exception());
            }
            return true;
        });
        return result.task();
    }

    /// Calls job->work() until that gives a value, taking turns with the lane's other jobs. The job is dropped once
    /// no task, callback or caller holds it. If it has a progress(), which any thread may call, that is the task's.
    template <typename Job> auto run_in_slices(Lane lane, const std::shared_ptr<Job>& job) {
        const auto result = promise<typename decltype(job->work())::value_type>();
        post(lane, [result, wanted = std::weak_ptr(job)] {
            const std::shared_ptr<Job> held = wanted.lock();
            try {
                auto value = held ? held->work() : std::nullopt;
                if (value) {
                    result.set(std::move(*value));
                }
                return value.has_value() || !held;
            } catch (...) {
                result.fail(std::current_exception());
                return true;
            }
        });
        return result.task([job] { return progress_of(*job); });
    }

    /// For a value that comes from elsewhere, such as the network.
    template <typename T> Promise<T> promise() { return Promise<T>(callbacks_); }

    /// Calls back those whose tasks are done. Call once a frame, on the main thread. Returns whether there were any.
    bool deliver_callbacks() { return callbacks_.deliver(); }

    /// With no threads, does one slice. Returns false if there was nothing for the caller to do.
    bool work();
    bool work(Lane lane);
    [[nodiscard]] bool has_jobs();

    /// These block until the jobs so far are done, so they are not for frames.
    void finish(Lane lane);
    void finish_all();

private:
    /// Returns whether it is done.
    using Slice = std::function<bool()>;

    struct Queue {
        /// The running slice stays at the front until it returns, so that finish() waits for it.
        std::deque<Slice> slices;
        std::condition_variable changed;
        std::thread thread;
    };

    void post(Lane lane, Slice slice);
    void run_first(Queue& queue, std::unique_lock<std::mutex>& lock);
    void serve(Queue& queue);

    Threading threading_;
    CallbackQueue callbacks_;
    std::mutex mutex_;
    std::array<Queue, 4> queues_;
    std::size_t turn_ = 0;
    bool closing_ = false;
};

} // namespace engine
