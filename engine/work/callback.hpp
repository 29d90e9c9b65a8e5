#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <memory>
#include <vector>

namespace engine {

/// What a job's thread and the main thread share. The error is set before `is_done`.
struct TaskState {
    std::atomic<bool> is_done = false;
    std::exception_ptr error;
};

/// A call that waits for a task. Its owner keeps it as a member: destroying or replacing it drops the call.
class [[nodiscard]] Callback {
public:
    /// False once the call has begun.
    [[nodiscard]] bool is_waiting() const { return call_ != nullptr && call_->function != nullptr; }
    void cancel() { call_.reset(); }

private:
    friend class CallbackQueue;

    struct Call {
        std::shared_ptr<const TaskState> task;
        std::function<void()> function;
        bool is_due = false;
    };

    std::shared_ptr<Call> call_;
};

/// Keeps any number of callbacks for one owner.
class CallbackSet {
public:
    void add(Callback callback);

private:
    std::vector<Callback> callbacks_;
};

/// Makes every call on the main thread, which alone may use the queue.
class CallbackQueue {
public:
    Callback add(std::shared_ptr<const TaskState> task, std::function<void()> function);

    /// Makes the calls whose tasks are done, in the order in which they were added. Returns whether it made any.
    bool deliver();

private:
    std::vector<std::weak_ptr<Callback::Call>> calls_;
};

} // namespace engine
