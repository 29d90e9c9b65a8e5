#pragma once

// Where courses are kept. All of this reads the disk, so it is not for frames.

#include "game/course/course_file.hpp"
#include "game/records/folders.hpp"

#include <filesystem>

namespace hopstone {

inline constexpr std::size_t courses_in_chapter = 6;

/// The paths of the designed courses, in the order of play.
std::vector<std::string> shipped_courses(const Folders& folders);
std::vector<std::string> own_courses(const Folders& folders);

/// What progress is stored under: a shipped course's bare name, or any other's full path.
std::string course_id(const Folders& folders, const std::string& path);

/// Nothing if no shipped course has this id.
std::optional<Course> shipped_course(const Folders& folders, const std::string& id);

/// A course, and its place among the others.
struct CourseFile {
    std::string path{};
    std::filesystem::file_time_type saved_at{};
    Course course{};
    std::string id{};
    std::size_t chapter = 0;
    /// The path of the shipped course that follows it, if any.
    std::string next{};
};

/// Throws engine::BadInput if the file is at fault.
CourseFile open_course(const Folders& folders, const std::string& path);

/// Notices when a course's file is saved again.
class CourseWatch {
public:
    CourseWatch(Folders folders, const CourseFile& file)
        : folders_(std::move(folders)), path_(file.path), saved_at_(file.saved_at) {}

    /// Null if it has not been saved since the last look. Throws engine::BadInput if it is at fault.
    std::shared_ptr<const CourseFile> read_if_saved();

private:
    Folders folders_;
    std::string path_;
    std::filesystem::file_time_type saved_at_;
};

} // namespace hopstone
