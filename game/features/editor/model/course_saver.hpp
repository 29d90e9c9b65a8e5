#pragma once

#include "engine/os/lock_file.hpp"
#include "game/features/editor/model/course_source.hpp"

namespace hopstone {

/// The editor's side of the disk: the course's file, and a copy of the unsaved work that outlasts a
/// crash. All of it is for the executor's lane for files.
class CourseSaver {
public:
    /// Unsaved work that an earlier editor left.
    struct UnsavedDraft {
        std::string file;
        CourseSource original;
        SaveLocation location;
    };

    struct Opened {
        CourseSource original;
        std::optional<UnsavedDraft> leftover;
    };

    enum class Manner : std::uint8_t { ask, overwrite, beside };
    enum class Outcome : std::uint8_t { saved, changed_on_disk };

    struct Saved {
        Outcome outcome;
        std::string path;
        /// What saving would replace, if that can be read.
        std::optional<Course> in_the_way{};
    };

    explicit CourseSaver(Folders folders) : folders_(std::move(folders)) {}

    /// Throws engine::BadInput if the file can't be read. With no path, any leftover is offered.
    Opened open(const std::string& path);
    /// Takes over the unsaved work, as if it had been this editor's all along.
    void adopt(const UnsavedDraft& leftover);
    static void discard(const UnsavedDraft& leftover);

    /// A course that has no file yet gets a new one, named after `name`. What is overwritten is kept among
    /// the removed courses. Throws std::runtime_error if it can't be written.
    Saved save(const std::string& text, const std::string& name, Manner manner);

    /// Throws std::runtime_error if it can't be written.
    void keep_unsaved(const std::string& text);
    void forget_unsaved() const;

private:
    [[nodiscard]] std::string copy_numbered(std::int64_t number) const;
    [[nodiscard]] std::optional<UnsavedDraft> find_leftover(bool of_any_course) const;

    Folders folders_;
    SaveLocation location_;
    /// Each editor that is open holds the lock of its copy's number.
    std::optional<engine::LockFile> locks_;
    std::int64_t number_ = 0;
};

} // namespace hopstone
