#pragma once

#include "game/records/store.hpp"

#include <atomic>

namespace hopstone {

/// An answer from the archive that may not have come yet.
template <typename T> class Pending {
public:
    /// Null until it has come.
    [[nodiscard]] const T* get() const {
        return slot_->ready.load(std::memory_order_acquire) ? &slot_->value : nullptr;
    }

    /// For the start of the program, and for tests. It blocks.
    [[nodiscard]] const T& wait() const {
        slot_->ready.wait(false, std::memory_order_acquire);
        return slot_->value;
    }

    void give(T value) const {
        slot_->value = std::move(value);
        slot_->ready.store(true, std::memory_order_release);
        slot_->ready.notify_all();
    }

private:
    struct Slot {
        std::atomic<bool> ready = false;
        T value{};
    };
    std::shared_ptr<Slot> slot_ = std::make_shared<Slot>();
};

/// The store, on a thread of its own so that no frame waits for the disk. Jobs run in order, and
/// all are finished before the archive closes.
class Archive {
public:
    explicit Archive(std::string folder);
    ~Archive();

    void post(std::function<void(Store&)> job);

    template <typename Question> auto ask(Question question) {
        Pending<std::invoke_result_t<Question, Store&>> answer;
        post([answer, question = std::move(question)](Store& store) { answer.give(question(store)); });
        return answer;
    }

    /// Blocks until every job so far is done.
    void finish_jobs() {
        static_cast<void>(ask([](Store&) { return true; }).wait());
    }

    struct Notice {
        StoreTrouble trouble;
        std::string detail;
    };
    /// Each kind of trouble is given once.
    std::optional<Notice> take_notice();

private:
    struct Worker;
    std::unique_ptr<Worker> worker_;
};

} // namespace hopstone
