#pragma once

#include "game/features/courses/course_match.hpp"
#include "game/ui/loading_tasks.hpp"
#include "game/ui/play/live_screens.hpp"

namespace hopstone {

/// The chapters of the picker are the lands, then the player's own courses, and then those that were removed.
inline constexpr std::size_t own_chapter = land_names.size();
inline constexpr std::size_t removed_chapter = own_chapter + 1;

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
    void share(const route::ShareCourse& wanted);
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
    /// Where the picker opens: the chapter that was last looked at or played in.
    std::optional<std::size_t> chapter_;
};

} // namespace hopstone
