#include "engine/work/callback.hpp"

#include <utility>

namespace engine {

void CallbackSet::add(Callback callback) {
    std::erase_if(callbacks_, [](const Callback& kept) { return !kept.is_waiting(); });
    callbacks_.push_back(std::move(callback));
}

Callback CallbackQueue::add(std::shared_ptr<const TaskState> task, std::function<void()> function) {
    Callback callback;
    callback.call_ = std::make_shared<Callback::Call>(Callback::Call{std::move(task), std::move(function)});
    calls_.push_back(callback.call_);
    return callback;
}

bool CallbackQueue::deliver() {
    std::erase_if(calls_, [](const auto& call) { return call.expired() || call.lock()->function == nullptr; });
    // Last to first, so that a job which ends meanwhile cannot overtake an earlier one of its lane.
    for (std::size_t place = calls_.size(); place > 0; --place) {
        if (const auto call = calls_[place - 1].lock()) {
            call->is_due = call->task->is_done;
        }
    }
    // A call may add others, or drop them.
    const std::size_t count = calls_.size();
    bool has_called = false;
    for (std::size_t place = 0; place < count; ++place) {
        const auto call = calls_[place].lock();
        if (call != nullptr && call->is_due) {
            const std::function<void()> function = std::exchange(call->function, nullptr);
            function();
            has_called = true;
        }
    }
    return has_called;
}

} // namespace engine
