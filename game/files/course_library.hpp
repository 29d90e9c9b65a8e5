#pragma once

#include "game/files/course_history.hpp"

#include <unordered_map>
#include <vector>

namespace hopstone {

/// The player's own courses, read once, so that many more can be merged into them in linear time.
/// Merging gives the same courses in any order and any number of times, and destroys none.
class CourseLibrary {
public:
    enum class Outcome : std::uint8_t {
        added,
        /// It is an edit of a course here, and took that course's file. The earlier text is among the removed.
        updated,
        already_here,
        /// A course here is an edit of it.
        outdated,
        /// The player has removed it, and it stays so.
        removed
    };

    struct Kept {
        Outcome outcome;
        /// The listed course that stands for the merged text. Empty if it was removed.
        std::string path{};

        [[nodiscard]] bool is_new() const { return outcome == Outcome::added || outcome == Outcome::updated; }
    };

    explicit CourseLibrary(Folders folders);

    /// What must travel with the text of one of own_courses(), to be given to keep() on another machine.
    [[nodiscard]] std::string history_of(const std::string& path) const;

    /// A new file gets a name like `name`. Throws std::runtime_error if it can't be written.
    Kept keep(std::string_view name, std::string_view text, std::string_view history = {});
    /// Lists the text as a course of its own, whatever else is here, and returns its path. Throws as keep() does.
    std::string add(std::string_view name, std::string_view text);

    /// Writes the histories down. Call it after an export, and after the last keep().
    void save() { histories_.save(); }

private:
    /// A course here that had some text, for the `times`th time, and was then edited.
    struct Successor {
        std::string path;
        int times = 0;
    };

    void list(const std::string& path, const CourseHistory& history);
    [[nodiscard]] int times_replaced(std::uint64_t hash) const;
    [[nodiscard]] std::vector<std::string> outdated_by(const CourseHistory& history) const;
    void merge_history(const std::string& path, const CourseHistory& history);
    void move_to_removed(const std::string& path);
    void mark_as_current(const std::string& path);
    std::string write_new(std::string_view name, std::string_view text, const CourseHistory& history);

    Folders folders_;
    HistoryFile histories_;
    /// These three maps are keyed by course_text_hash().
    std::unordered_map<std::uint64_t, std::string> listed_;
    std::unordered_map<std::uint64_t, Successor> successors_;
    std::unordered_map<std::uint64_t, int> removed_;
    /// The last number given to each path, so that the search for a free one does not start again.
    std::unordered_map<std::string, int> last_numbers_;
};

/// Where removed courses wait to be restored. Nothing ever empties it.
std::string removed_folder(const Folders& folders);
/// The paths of the removed courses, the most recently removed first.
std::vector<std::string> removed_courses(const Folders& folders);

/// Each moves the file and returns its new path, or throws std::runtime_error.
std::string remove_course(const Folders& folders, const std::string& path);
std::string restore_course(const Folders& folders, const std::string& removed_path);

/// Keeps a copy of the file among the removed, before something else is written over it. Throws std::runtime_error.
void copy_to_removed(const Folders& folders, const std::string& path);

/// Writes an edit over the course at `path`, or with `is_edit` false, a course that has nothing to do with
/// any that was there. Throws std::runtime_error if it can't be written.
void write_course(const Folders& folders, const std::string& path, std::string_view text, bool is_edit);

} // namespace hopstone
