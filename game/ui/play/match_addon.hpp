#pragma once

#include "game/match/live_match.hpp"
#include "game/ui/panel.hpp"

namespace hopstone {

/// What other features add to the result card of a match.
struct ResultExtras {
    Panels under_score{};
    Panels over_buttons{};
    /// Shown in place of the table's name.
    std::optional<Phrase> occasion{};
    /// The key of the words for a first score in the table.
    std::string_view first_score = "result.first";
    /// Whether a best is marked as made on a course that the player chose.
    bool is_course_chosen = false;
    /// Another way on than playing again: the key of its button, and what that does.
    std::pair<std::string_view, std::function<void()>> onward{};
    /// Called in place of sharing the run with the usual sentence.
    std::function<void(const std::shared_ptr<const Replay>&)> share{};
};

/// A feature that takes part in other features' matches, as the Daily, the goals and the board do in Endless.
class MatchAddon {
public:
    virtual ~MatchAddon() = default;

    /// May change what a match is asked to be, before it is loaded.
    virtual void adjust(Setup& /*setup*/) const {}
    virtual void note_start(LiveMatch& /*match*/) {}
    /// Is called as the ball comes to rest after a jump.
    virtual void note_landing(const LiveMatch& /*match*/) {}
    /// What to write under the score, in place of the table's name.
    [[nodiscard]] virtual std::optional<Phrase> occasion(const LiveMatch& /*match*/) const { return std::nullopt; }
    /// Is called once a finished run has been given to the store.
    virtual void note_finished_run() {}
    /// For any pause card, and for the result of a course. A pause card has no celebration.
    virtual void add_progress(const LiveMatch& /*match*/, Celebration* /*celebration*/, Panels& /*panels*/) {}
    /// The match and the celebration outlive the extras.
    virtual void add_to_result(const LiveMatch& /*match*/, Celebration& /*celebration*/, ResultExtras& /*extras*/) {}

    /// Is called once the result card has been opened, and may open a screen over it.
    virtual void note_result(const LiveMatch& /*match*/) {}
};

/// In the order of their panels on a result card.
using MatchAddons = std::vector<MatchAddon*>;

} // namespace hopstone
