#pragma once

#include "engine/work/executor.hpp"
#include "game/features/editor/model/course_saver.hpp"
#include "game/features/editor/model/editor_document.hpp"
#include "game/ui/host.hpp"
#include "game/ui/ui.hpp"

namespace hopstone {

/// Saves an editor's work, keeps a copy of what is unsaved, and asks the questions that go with those.
class SaveController {
public:
    /// `is_saved` is false for work that has been taken back after a crash.
    SaveController(Ui& ui, Host& host, engine::Executor& executor, std::shared_ptr<CourseSaver> files,
                   const EditorDocument& document, CourseSource original, bool is_saved);
    SaveController(const SaveController&) = delete;
    SaveController& operator=(const SaveController&) = delete;
    /// Whatever closes the editor, the work is kept.
    ~SaveController();

    void update(double now);
    /// Has the next update keep a copy of unsaved work, however lately it kept one.
    void keep_soon() { kept_at_.reset(); }

    [[nodiscard]] bool has_unsaved_work() const { return has_unsaved_work_; }
    /// Where the course was last saved.
    [[nodiscard]] const std::string& path() const { return path_; }
    /// `then` is called once the course is on the disk.
    void save(std::function<void()> then = {}, CourseSaver::Manner manner = CourseSaver::Manner::ask);
    /// Calls `go`, but first asks about unsaved work if there is some.
    void leave(const std::function<void()>& go);

private:
    void keep_unsaved();
    void take_outcome(const CourseSaver::Saved& saved);
    void tell_cannot_keep(const std::exception& error);
    void tell_cannot_save(const std::exception& error);

    Ui& ui_;
    Host& host_;
    engine::Executor& executor_;
    std::shared_ptr<CourseSaver> files_;
    const EditorDocument& document_;
    std::shared_ptr<const CourseSource> original_;

    /// The draft as it is in the file, in the copy, and when it was last compared.
    EditorDocument::Snapshot saved_;
    EditorDocument::Snapshot kept_;
    EditorDocument::Snapshot compared_;
    bool has_unsaved_work_ = false;
    bool is_abandoned_ = false;
    std::optional<double> kept_at_;
    engine::Callback keeping_;
    bool told_cannot_keep_ = false;

    std::string path_;
    EditorDocument::Snapshot being_saved_;
    engine::Callback saving_;
    std::function<void()> after_saving_;
};

} // namespace hopstone
