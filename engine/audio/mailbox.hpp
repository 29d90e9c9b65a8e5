#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <optional>

namespace engine {

/// Carries values from one thread to one other. Neither ever waits or allocates.
template <typename Letter, std::size_t Capacity> class Mailbox {
public:
    /// A full box drops the letter.
    void post(const Letter& letter) {
        const std::size_t posted = posted_.load(std::memory_order_relaxed);
        if (posted - collected_.load(std::memory_order_acquire) < Capacity) {
            letters_[posted % Capacity] = letter;
            posted_.store(posted + 1, std::memory_order_release);
        }
    }

    std::optional<Letter> collect() {
        const std::size_t collected = collected_.load(std::memory_order_relaxed);
        if (collected == posted_.load(std::memory_order_acquire)) {
            return std::nullopt;
        }
        const Letter letter = letters_[collected % Capacity];
        collected_.store(collected + 1, std::memory_order_release);
        return letter;
    }

private:
    static_assert(std::atomic<std::size_t>::is_always_lock_free);

    std::array<Letter, Capacity> letters_{};
    std::atomic<std::size_t> posted_ = 0;
    std::atomic<std::size_t> collected_ = 0;
};

} // namespace engine
