#include "engine/speech/speech.hpp"

#include "engine/speech/synthesiser.hpp"

#include <chrono>
#include <optional>
#include <utility>

namespace engine {

Speech::~Speech() {
    {
        const std::scoped_lock lock(mutex_);
        is_closing_ = true;
    }
    changed_.notify_one();
    if (thread_.joinable()) {
        thread_.join();
    }
}

void Speech::say(std::string text, std::string language) {
    const std::scoped_lock lock(mutex_);
    waiting_.push_back({std::move(text), std::move(language)});
    is_speaking_ = true;
    if (!thread_.joinable()) {
        thread_ = std::thread(&Speech::serve, this);
    }
    changed_.notify_one();
}

void Speech::stop() {
    const std::scoped_lock lock(mutex_);
    waiting_.clear();
    must_stop_ = is_speaking_;
    changed_.notify_one();
}

void Speech::serve() {
    constexpr std::chrono::milliseconds time_between_looks{15};
    std::unique_ptr<Synthesiser> synthesiser;
    bool is_busy = false;
    std::unique_lock lock(mutex_);
    while (!is_closing_) {
        const bool stops = std::exchange(must_stop_, false) && is_busy;
        std::optional<Utterance> next;
        if (!waiting_.empty() && (stops || !is_busy)) {
            next = std::move(waiting_.front());
            waiting_.pop_front();
        }
        lock.unlock();
        if (stops) {
            synthesiser->stop();
        }
        if (next) {
            synthesiser = synthesiser ? std::move(synthesiser) : Synthesiser::open();
            has_failed_ = !synthesiser || !synthesiser->begin(next->text, next->language);
            if (has_failed_) {
                synthesiser.reset();
            }
        }
        is_busy = synthesiser && synthesiser->is_speaking();
        lock.lock();
        is_speaking_ = is_busy || !waiting_.empty();
        if (is_busy) {
            changed_.wait_for(lock, time_between_looks, [this] { return must_stop_ || is_closing_; });
        } else {
            changed_.wait(lock, [this] { return !waiting_.empty() || is_closing_; });
        }
    }
    lock.unlock();
    if (is_busy) {
        synthesiser->stop();
    }
}

} // namespace engine
