#pragma once

#include "engine/work/callback.hpp"

#include <optional>
#include <type_traits>

namespace engine {

/// The value of a job that returns none.
struct NoValue {};

using ErrorHandler = std::function<void(const std::exception&)>;
/// Gives the part of a job that is done, from 0 to 1, or nothing if that is not known.
using Progress = std::function<std::optional<double>()>;

template <typename T> struct TaskResult : TaskState {
    std::optional<T> value;
};

/// A value that is on its way.
template <typename T> class Task {
public:
    Task(CallbackQueue& queue, std::shared_ptr<const TaskResult<T>> result, Progress progress = {})
        : queue_(&queue), result_(std::move(result)), progress_(std::move(progress)) {}

    /// Has take(value) called on the main thread. What the job throws goes to `fail`, or with none is thrown there.
    template <typename Take> Callback then(Take take, const ErrorHandler& fail = {}) const {
        return queue_->add(result_, [task = *this, take = std::move(take), fail] {
            try {
                task.throw_if_failed();
            } catch (const std::exception& error) {
                if (!fail) {
                    throw;
                }
                fail(error);
                return;
            }
            if constexpr (std::is_same_v<T, NoValue>) {
                take();
            } else {
                take(task.get());
            }
        });
    }

    [[nodiscard]] std::optional<double> progress() const { return progress_ ? progress_() : std::nullopt; }

    // For callers that have no frames, or that must choose the frame themselves.
    [[nodiscard]] bool is_done() const { return result_->is_done; }
    /// Only once it is done. Throws what the job threw.
    [[nodiscard]] const T& get() const {
        throw_if_failed();
        return result_->value.value();
    }

private:
    void throw_if_failed() const {
        if (result_->error) {
            std::rethrow_exception(result_->error);
        }
    }

    CallbackQueue* queue_;
    std::shared_ptr<const TaskResult<T>> result_;
    /// It also holds a job that is done in slices, which is dropped once no task holds it.
    Progress progress_;
};

/// The side of a task that gives the value. Any thread may do that, once.
template <typename T> class Promise {
public:
    explicit Promise(CallbackQueue& queue) : queue_(&queue) {}

    [[nodiscard]] Task<T> task(Progress progress = {}) const { return {*queue_, result_, std::move(progress)}; }

    void set(T value) const {
        result_->value.emplace(std::move(value));
        result_->is_done = true;
    }

    void fail(const std::exception_ptr& error) const {
        result_->error = error;
        result_->is_done = true;
    }

private:
    CallbackQueue* queue_;
    std::shared_ptr<TaskResult<T>> result_ = std::make_shared<TaskResult<T>>();
};

} // namespace engine
