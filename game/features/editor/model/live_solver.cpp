#include "game/features/editor/model/live_solver.hpp"

#include "game/sim/course/solver.hpp"

#include <utility>

namespace hopstone {

using SolverVerdict = SolverResult::Verdict;

/// The work on one draft. It gives a report at the end of each stage, and can then go on.
class SolverJob {
public:
    using Report = LiveSolver::Report;

    SolverJob(std::shared_ptr<const Draft> draft, std::vector<RouteLeg> route, std::optional<PieceId> selected)
        : draft_(std::move(draft)), old_route_(std::move(route)), selected_(selected) {}

    std::optional<Report> work() { return (this->*stage_)(); }

private:
    std::optional<Report> begin() {
        course_ = draft_->course();
        if (std::any_of(course_.pieces.begin(), course_.pieces.end(),
                        [&](const Piece& piece) { return starts_inside(course_.ball_at, piece); })) {
            return Report{{SolverVerdict::starts_inside}, true};
        }
        start_ = settled_world(course_);
        if (!start_) {
            return Report{{SolverVerdict::falls}, true};
        }
        walker_.emplace(draft_, *start_);
        stage_ = &SolverJob::follow_old_route;
        return std::nullopt;
    }

    std::optional<Report> follow_old_route() {
        const std::size_t made = walker_->legs().size();
        if (made < old_route_.size() && walker_->take_similar(old_route_[made])) {
            return std::nullopt;
        }
        if (made < old_route_.size()) {
            findings_.unreached = {old_route_[made].to};
        }
        search_.emplace(course_, *start_, window_floor);
        stage_ = &SolverJob::search_for_route;
        return report_legs();
    }

    Report report_legs() {
        findings_.legs = walker_->legs();
        findings_.aside = selected_ ? walker_->aside_to(*selected_) : std::nullopt;
        return {findings_};
    }

    std::optional<Report> search_for_route() {
        const bool has_more = search_->work();
        if (has_more && !search_->route()) {
            return std::nullopt;
        }
        jumps_ = search_->route().value_or(has_goal(course_) ? search_->nearest_route() : std::vector<Jump>{});
        if (search_->route()) {
            findings_.verdict = takes_any_window_ ? SolverVerdict::narrow : SolverVerdict::fair;
        } else if (!has_goal(course_)) {
            findings_.verdict = SolverVerdict::no_goal;
        } else if (takes_any_window_) {
            findings_.verdict = search_->was_trimmed() ? SolverVerdict::not_found_yet : SolverVerdict::no_route;
        }
        findings_.unreached.clear();
        walker_.emplace(draft_, *start_);
        stage_ = &SolverJob::measure_route;
        return std::nullopt;
    }

    std::optional<Report> measure_route() {
        if (const std::size_t made = walker_->legs().size(); made < jumps_.size()) {
            walker_->take(jumps_[made]);
            return std::nullopt;
        }
        stage_ = &SolverJob::explore;
        return report_legs();
    }

    // A piece counts as out of reach only if the narrowest of windows does not reach it either.
    std::optional<Report> explore() {
        if (search_->work()) {
            return std::nullopt;
        }
        reached_.merge(search_->pieces_reached());
        std::set<PieceId> unreached;
        for (std::size_t i = 0; i < course_.pieces.size(); ++i) {
            if (is_platform(course_.pieces[i].kind) && !reached_.contains(static_cast<int>(i) + 1)) {
                unreached.insert(draft_->items[i].id);
            }
        }
        if (!takes_any_window_ && !unreached.empty()) {
            takes_any_window_ = true;
            search_.emplace(course_, *start_, 0);
            stage_ = findings_.verdict == SolverVerdict::searching ? &SolverJob::search_for_route : &SolverJob::explore;
            return std::nullopt;
        }
        findings_.unreached = search_->was_trimmed() ? std::set<PieceId>{} : unreached;
        findings_.verdict =
            findings_.verdict == SolverVerdict::searching ? SolverVerdict::not_found_yet : findings_.verdict;
        return Report{findings_, true};
    }

    std::shared_ptr<const Draft> draft_;
    std::vector<RouteLeg> old_route_;
    std::optional<PieceId> selected_;
    std::optional<Report> (SolverJob::*stage_)() = &SolverJob::begin;

    Course course_;
    std::optional<World> start_;
    std::optional<LegWalker> walker_;
    std::optional<RouteSearch> search_;
    bool takes_any_window_ = false;
    std::vector<Jump> jumps_;
    std::set<int> reached_;
    SolverResult findings_;
};

namespace {

/// A small course is searched whole in this time, and so need not wait for a drag to end.
constexpr double least_job_ms = 50;

bool play_alike(const Draft& one, const Draft& other) {
    return one.items == other.items && one.head.gravity == other.head.gravity &&
           one.head.ball_at == other.head.ball_at && one.head.ball_velocity == other.head.ball_velocity;
}

} // namespace

void LiveSolver::take(const Report& report) {
    findings_ = report.findings;
    known_ = asked_;
    route_ = findings_.is_solved() || route_.empty() ? findings_.legs : route_;
    job_ = report.is_last ? nullptr : job_;
    has_new_report_ = true;
}

bool LiveSolver::update(const std::shared_ptr<const Draft>& draft, std::optional<PieceId> selected, double now) {
    bool changed = std::exchange(has_new_report_, false);
    if (asked_ != nullptr && asked_ != draft && play_alike(*asked_, *draft)) {
        known_ = known_ == asked_ ? draft : known_;
        asked_ = draft;
    }

    const bool has_had_its_chance = job_ == nullptr || (known_ == asked_ && now - asked_at_ >= least_job_ms);
    const bool is_out_of_time = job_ != nullptr && now - asked_at_ > patience_ms;
    if (asked_ != draft && (has_had_its_chance || is_out_of_time)) {
        asked_ = draft;
        asked_at_ = now;
        job_ = std::make_shared<SolverJob>(draft, route_, selected);
        report_.cancel();
    } else if (is_out_of_time) {
        findings_.verdict = known_ != asked_ || findings_.verdict == SolverVerdict::searching
                                ? SolverVerdict::not_found_yet
                                : findings_.verdict;
        findings_.unreached.clear();
        known_ = asked_;
        job_ = nullptr;
        report_.cancel();
        changed = true;
    }
    if (job_ != nullptr && !report_.is_waiting()) {
        report_ =
            executor_.run_in_slices(engine::Lane::preparing, job_).then([this](const Report& report) { take(report); });
    }
    return changed;
}

} // namespace hopstone
