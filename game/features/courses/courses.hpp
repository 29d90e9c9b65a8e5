#pragma once

#include "game/features/courses/course_match.hpp"
#include "game/ui/loading_tasks.hpp"
#include "game/ui/play/live_screens.hpp"

namespace hopstone {

/// Designed courses: choosing one, playing it for stars, and racing, watching or sharing a finish of it.
class Courses {
public:
    Courses(Ui& ui, Host& host, AsyncStore& store, const Folders& folders, LoadingTasks& loading, LiveScreens& live);

    void open_picker();
    void open(const std::string& path);
    void adopt(const std::string& path);
    /// The course is played afresh whenever its file is saved.
    void play(const std::shared_ptr<const CourseFile>& file);
    void try_out(const route::TryCourse& trial);

    void race(const Finish& finish);
    void watch(const Finish& finish);
    void share(Finish finish);
    void offer(const Finish& finish);

private:
    using Proved = std::shared_ptr<const ProvedFinish>;

    [[nodiscard]] MatchView view_of(const CourseMatch& match) const;
    void read_and_play(const std::function<CourseFile()>& read);

    Ui& ui_;
    Host& host_;
    AsyncStore& store_;
    const Folders& folders_;
    LoadingTasks& loading_;
    LiveScreens& live_;
};

} // namespace hopstone
