#include "game/play/course_match.hpp"

namespace hopstone {
namespace {

const Mode& mode_for(const Course& course) {
    return has_goal(course) ? mode_ranked_in(tables::courses) : playground_mode();
}

} // namespace

CourseMatch::CourseMatch(const std::shared_ptr<const CourseFile>& file, engine::Executor& executor)
    : CourseMatch(file, std::make_unique<CourseRun>(file->course, mode_for(file->course).goal), executor) {}

CourseMatch::CourseMatch(std::shared_ptr<const CourseFile> file, std::unique_ptr<CourseRun> run,
                         engine::Executor& executor)
    : JumpMatch({.mode = &mode_for(file->course)}, *run, executor), file_(std::move(file)), run_(std::move(run)) {}

void CourseMatch::step(Events& events) {
    JumpMatch::step(events);
    if (run_->reached_goal()) {
        raise(Cue::scored);
        raise(Cue::triumphed);
        conclude();
    }
}

RunEntry CourseMatch::entry() const {
    RunEntry row = blank_entry();
    row.course = file_->id;
    row.score = {.points = stars_for(strokes(), file_->course.par), .jumps = strokes()};
    row.finished = run_->reached_goal();
    return row;
}

} // namespace hopstone
