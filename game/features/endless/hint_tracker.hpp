#pragma once

#include "game/sim/rules/world.hpp"

#include <functional>
#include <set>
#include <string>

namespace hopstone {

/// Chooses the hint for a jump, so that each is shown only until it has been jumped on once.
class HintTracker {
public:
    using Names = std::set<std::string, std::less<>>;

    /// `remember` is told of each hint that has been learned.
    explicit HintTracker(std::function<void(const std::string&)> remember) : remember_(std::move(remember)) {}

    /// No hints are given until this has said which were learned before.
    void recall(Names learned) { learned_ = std::move(learned); }

    /// The hint's name for a ball at rest, or nothing. The quick ring and long shots wait for a player who
    /// `knows_the_basics`.
    [[nodiscard]] std::string_view hint_for(const World& world, bool knows_the_basics) const;

    void learn(std::string_view name);

private:
    [[nodiscard]] bool is_new(std::string_view name) const { return learned_ && !learned_->contains(name); }

    std::function<void(const std::string&)> remember_;
    std::optional<Names> learned_;
};

} // namespace hopstone
