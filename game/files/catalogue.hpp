#pragma once

#include "game/files/folders.hpp"
#include "game/sim/course/course_file.hpp"
#include "game/sim/sharing/finish.hpp"

#include <filesystem>
#include <memory>

namespace hopstone {

// Where courses are kept. All of this reads the disk, so it is not for frames.

/// The paths of a folder's courses, by name. Numbers go by their value, so level-2 comes before level-10.
std::vector<std::string> courses_in(const std::string& folder);
/// The paths of the designed courses, by name.
std::vector<std::string> shipped_courses(const Folders& folders);
std::vector<std::string> own_courses(const Folders& folders);

/// Whether an editor has left unsaved work.
bool has_draft(const Folders& folders);

/// What a course's runs are listed under: a shipped course's bare name, or any other's full path.
std::string course_id(const Folders& folders, const std::string& path);
/// Nothing if the course's file is gone or has a mistake.
std::optional<Course> course_with_id(const Folders& folders, const std::string& id);

/// A course, and its place among the others.
struct CourseFile {
    /// Empty for a course that is only in memory.
    std::string path{};
    std::filesystem::file_time_type saved_at{};
    Course course{};
    std::string id{};
    bool is_shipped = false;
    /// The path of the shipped course that follows it, if any.
    std::string next{};
    /// Text that may hold a friend's finish, which is then the one to beat.
    std::string challenge{};
};

/// The shipped courses in order of play, land by land. Any that has a mistake is left out.
std::vector<CourseFile> shipped_in_order(const Folders& folders);

/// Throws engine::BadInput if the file is at fault.
CourseFile open_course(const Folders& folders, const std::string& path);

/// Notices when a course's file is saved again.
class CourseWatch {
public:
    CourseWatch(Folders folders, const CourseFile& file)
        : folders_(std::move(folders)), path_(file.path), saved_at_(file.saved_at) {}

    /// Null if the file has not been saved since the last call. Throws engine::BadInput if it has a mistake.
    std::shared_ptr<const CourseFile> read_if_saved();

private:
    Folders folders_;
    std::string path_;
    std::filesystem::file_time_type saved_at_;
};

/// A file name of only letters, digits and dashes, and never one that Windows reserves for a device.
std::string file_name_for(std::string_view course_name);

/// `wanted`, or if a file is there, the first of NAME-2.toml, NAME-3.toml and so on that is free.
std::string free_path_like(const std::string& wanted);
/// The same, going on from an earlier search. `last_number` begins at 0.
std::string free_path_like(const std::string& wanted, int& last_number);

} // namespace hopstone
