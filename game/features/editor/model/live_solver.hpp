#pragma once

#include "engine/work/executor.hpp"
#include "game/features/editor/model/legs.hpp"

namespace hopstone {

/// What the solver has to say of a draft so far.
struct SolverResult {
    enum class Verdict : std::uint8_t {
        searching,
        fair,
        narrow,
        no_route,
        not_found_yet,
        no_goal,
        starts_inside,
        falls
    };
    static constexpr std::array<std::string_view, 8> verdict_names{
        "searching", "fair", "narrow", "no_route", "not_found_yet", "no_goal", "starts_inside", "falls"};

    Verdict verdict = Verdict::searching;
    /// The best route, or with none the one that comes nearest to the goal.
    std::vector<RouteLeg> legs{};
    /// A jump on to the selected piece, if the route has none.
    std::optional<RouteLeg> aside{};
    /// Platforms that no jump was found to reach. While searching, the one where the last route now breaks.
    std::set<PieceId> unreached{};

    [[nodiscard]] bool is_solved() const { return verdict == Verdict::fair || verdict == Verdict::narrow; }
    /// A long course leaves a stroke in hand.
    [[nodiscard]] int suggested_par() const {
        return std::max(static_cast<int>(legs.size()) + (legs.size() >= 5 ? 1 : 0), 1);
    }
};

class SolverJob;

/// Keeps findings up with a draft as it is edited, on the executor. It first flies the last route
/// again, which is quick enough to follow a drag. Then it searches for the best, and then for all
/// that can be reached.
class LiveSolver {
public:
    static constexpr double patience_ms = 20000;

    explicit LiveSolver(engine::Executor& executor) : executor_(executor) {}

    /// Call each frame. `now` is the wall clock. Returns whether the findings have changed.
    bool update(const std::shared_ptr<const Draft>& draft, std::optional<PieceId> selected, double now);

    /// Leaves out of the time limit a spell in which the solver was not updated, and so could not search.
    void allow_for(double ms) { asked_at_ += ms; }

    [[nodiscard]] const SolverResult& findings() const { return findings_; }
    /// Whether the findings are of this very draft.
    [[nodiscard]] bool knows(const std::shared_ptr<const Draft>& draft) const { return known_ == draft; }
    [[nodiscard]] bool is_working() const { return job_ != nullptr; }

private:
    struct Report {
        SolverResult findings;
        bool is_last = false;
    };
    friend class SolverJob;

    void take(const Report& report);

    engine::Executor& executor_;
    std::shared_ptr<const Draft> asked_;
    std::shared_ptr<const Draft> known_;
    std::shared_ptr<SolverJob> job_;
    engine::Callback report_;
    bool has_new_report_ = false;
    double asked_at_ = 0;
    SolverResult findings_;
    /// The last whole route, which outlasts the moments in a drag when it is broken.
    std::vector<RouteLeg> route_;
};

} // namespace hopstone
