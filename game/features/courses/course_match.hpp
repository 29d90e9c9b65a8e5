#pragma once

#include "game/features/courses/course_ghost.hpp"
#include "game/files/catalogue.hpp"
#include "game/match/jump_match.hpp"
#include "game/sim/runs/course_run.hpp"

namespace hopstone {

/// A designed course.
class CourseMatch final : public JumpMatch {
public:
    /// With no `mode`, it is ranked if it has a goal, and is a playground if not.
    CourseMatch(const std::shared_ptr<const CourseFile>& file, engine::Executor& executor, const Mode* mode = nullptr);

    void race(CourseGhost ghost) { ghost_ = std::move(ghost); }
    /// Null if there is none.
    [[nodiscard]] const CourseGhost* ghost() const { return ghost_ ? &*ghost_ : nullptr; }

    [[nodiscard]] const std::shared_ptr<const CourseFile>& file() const { return file_; }
    [[nodiscard]] int strokes() const { return run_->strokes(); }
    [[nodiscard]] std::shared_ptr<const Course> designed_course() const override { return {file_, &file_->course}; }
    [[nodiscard]] RunEntry entry() const override;
    /// The strokes so far, by a player of no name.
    [[nodiscard]] Finish finish() const { return {.course = file_->course, .strokes = run_->record()}; }
    [[nodiscard]] std::string finish_line(const std::string& name) const override;
    [[nodiscard]] RenderState render_state() const override;

private:
    CourseMatch(std::shared_ptr<const CourseFile> file, std::unique_ptr<CourseRun> run, engine::Executor& executor,
                const Mode& mode);

    [[nodiscard]] std::optional<int> rival_score() const override;

    void step(Events& events) override;

    std::shared_ptr<const CourseFile> file_;
    std::unique_ptr<CourseRun> run_;
    std::optional<CourseGhost> ghost_;
};

} // namespace hopstone
