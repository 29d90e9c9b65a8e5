#include "game/records/catalogue.hpp"

#include "engine/core/text.hpp"

#include <algorithm>

namespace hopstone {
namespace {

std::vector<std::string> courses_in(const std::string& folder) {
    std::vector<std::string> paths;
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(folder, absent)) {
        if (engine::lower_case(entry.path().extension().string()) == ".toml" && entry.is_regular_file(absent)) {
            paths.push_back(entry.path().string());
        }
    }
    std::sort(paths.begin(), paths.end());
    return paths;
}

std::filesystem::file_time_type time_saved(const std::string& path) {
    std::error_code unknown;
    return std::filesystem::last_write_time(path, unknown);
}

} // namespace

std::vector<std::string> shipped_courses(const Folders& folders) {
    auto paths = courses_in(folders.shipped_courses());
    std::erase(paths, folders.playground());
    return paths;
}

std::vector<std::string> own_courses(const Folders& folders) {
    return courses_in(folders.own_courses());
}

std::string course_id(const Folders& folders, const std::string& path) {
    std::error_code unknown;
    const auto whole = std::filesystem::absolute(path, unknown).lexically_normal();
    const bool shipped = std::filesystem::equivalent(whole.parent_path(), folders.shipped_courses(), unknown);
    return shipped ? whole.stem().string() : whole.string();
}

std::optional<Course> shipped_course(const Folders& folders, const std::string& id) {
    for (const std::string& path : shipped_courses(folders)) {
        if (course_id(folders, path) == id) {
            return load_course(path);
        }
    }
    return std::nullopt;
}

CourseFile open_course(const Folders& folders, const std::string& path) {
    CourseFile file{
        .path = path, .saved_at = time_saved(path), .course = load_course(path), .id = course_id(folders, path)};
    const auto shipped = shipped_courses(folders);
    for (std::size_t place = 0; place < shipped.size(); ++place) {
        if (std::filesystem::path(shipped[place]).stem() == file.id) {
            file.chapter = place / courses_in_chapter;
            file.next = place + 1 < shipped.size() ? shipped[place + 1] : "";
        }
    }
    return file;
}

std::shared_ptr<const CourseFile> CourseWatch::read_if_saved() {
    const auto stamp = time_saved(path_);
    if (std::exchange(saved_at_, stamp) == stamp) {
        return nullptr;
    }
    return std::make_shared<const CourseFile>(open_course(folders_, path_));
}

} // namespace hopstone
