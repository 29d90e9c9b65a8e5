#pragma once

#include "game/store/async_store.hpp"

namespace hopstone {

/// What the player has achieved, as the store last said. Frames can read it at once.
class ProgressCache {
public:
    explicit ProgressCache(AsyncStore& store);

    /// `listener` is called after each change, for as long as the cache lasts.
    void listen(std::function<void()> listener) { listeners_.push_back(std::move(listener)); }

    /// Call once a finished run has been given to the store.
    void refresh();
    void skip_goal(const Target& goal);
    void add_medals(Day day, const Medals& medals);

    /// Empty until the store has answered.
    [[nodiscard]] const Achievements& achievements() const { return achievements_; }
    /// Whether the player has finished only a few runs. Until the store answers, that is so only of a new store.
    [[nodiscard]] bool is_newcomer() const { return is_newcomer_; }
    /// Whether the store still has runs to count, or has yet to answer.
    [[nodiscard]] bool is_reading() const { return reading_.is_waiting(); }

private:
    struct Reading {
        Achievements achievements;
        bool has_more_to_count = false;
        std::int64_t endless_runs = 0;
    };

    void take(const Reading& reading);
    void tell_listeners() const;

    AsyncStore& store_;
    Achievements achievements_;
    bool is_newcomer_;
    std::vector<std::function<void()>> listeners_;
    engine::Callback reading_;
};

} // namespace hopstone
