#pragma once

#include "game/modes/course_run.hpp"
#include "game/play/jump_match.hpp"
#include "game/records/catalogue.hpp"

namespace hopstone {

/// A designed course.
class CourseMatch final : public JumpMatch {
public:
    CourseMatch(const std::shared_ptr<const CourseFile>& file, engine::Executor& executor);

    [[nodiscard]] const CourseFile& file() const { return *file_; }
    [[nodiscard]] int strokes() const { return run_->strokes(); }
    [[nodiscard]] RunEntry entry() const override;

private:
    CourseMatch(std::shared_ptr<const CourseFile> file, std::unique_ptr<CourseRun> run, engine::Executor& executor);

    void step(Events& events) override;

    std::shared_ptr<const CourseFile> file_;
    std::unique_ptr<CourseRun> run_;
};

} // namespace hopstone
