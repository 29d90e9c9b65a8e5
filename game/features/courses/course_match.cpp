#include "game/features/courses/course_match.hpp"

namespace hopstone {
namespace {

const Mode& mode_for(const Course& course, const Mode* wanted) {
    if (!has_goal(course)) {
        return playground_mode();
    }
    return wanted != nullptr ? *wanted : mode_ranked_in(tables::courses);
}

} // namespace

CourseMatch::CourseMatch(const std::shared_ptr<const CourseFile>& file, engine::Executor& executor, const Mode* mode)
    : CourseMatch(file, std::make_unique<CourseRun>(file->course), executor, mode_for(file->course, mode)) {}

CourseMatch::CourseMatch(std::shared_ptr<const CourseFile> file, std::unique_ptr<CourseRun> run,
                         engine::Executor& executor, const Mode& mode)
    : JumpMatch({.mode = &mode}, *run, executor), file_(std::move(file)), run_(std::move(run)) {}

void CourseMatch::step(Events& events) {
    JumpMatch::step(events);
    if (ghost_) {
        ghost_->follow(world(), events);
    }
    if (run_->reached_goal()) {
        raise(Cue::scored);
        raise(Cue::triumphed);
        conclude();
    }
}

RunEntry CourseMatch::entry() const {
    RunEntry row = blank_entry();
    row.course = file_->id;
    row.seed = fingerprint_of(file_->course);
    row.score = {.points = stars_for(strokes(), file_->course.par), .jumps = strokes()};
    row.finished = run_->reached_goal();
    return row;
}

std::string CourseMatch::finish_line(const std::string& name) const {
    Finish named = finish();
    named.name = name;
    try {
        return finish_text(named);
    } catch (const BadChallenge&) {
        // Past the limits, the score is kept without its replay.
        return {};
    }
}

std::optional<int> CourseMatch::rival_score() const {
    return ghost_ && !ghost_->is_own() ? std::optional(ghost_->finish().strokes) : std::nullopt;
}

RenderState CourseMatch::render_state() const {
    RenderState state = JumpMatch::render_state();
    state.ghost = ghost_ ? ghost_->render_state() : std::nullopt;
    return state;
}

} // namespace hopstone
