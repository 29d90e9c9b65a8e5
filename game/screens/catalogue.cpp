#include "game/screens/catalogue.hpp"

#include "engine/core/text.hpp"

#include <filesystem>

namespace hopstone {
namespace {

std::vector<std::string> courses_in(const std::string& folder) {
    std::vector<std::string> paths;
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(folder, absent)) {
        if (engine::lower_case(entry.path().extension().string()) == ".toml") {
            paths.push_back(entry.path().string());
        }
    }
    std::sort(paths.begin(), paths.end());
    return paths;
}

std::string translated(const Words& words, std::string_view section, const std::string& id, const std::string& own) {
    const std::string key = fmt::format("{}.{}", section, id);
    return engine::printable(Phrase(words.has(key) ? words[key] : own));
}

} // namespace

std::vector<std::string> shipped_courses(const Folders& folders) {
    auto paths = courses_in(folders.assets + "/courses");
    std::erase(paths, playground_path(folders));
    return paths;
}

std::string playground_path(const Folders& folders) {
    return folders.assets + "/courses/playground.toml";
}

std::string own_courses_folder(const Folders& folders) {
    return folders.data + "/courses";
}

std::vector<std::string> own_courses(const Folders& folders) {
    return courses_in(own_courses_folder(folders));
}

std::string course_id(const Folders& folders, const std::string& path) {
    std::error_code unknown;
    const auto whole = std::filesystem::absolute(path, unknown).lexically_normal();
    const bool shipped = std::filesystem::equivalent(whole.parent_path(), folders.assets + "/courses", unknown);
    return shipped ? whole.stem().string() : whole.string();
}

std::string course_name(const Words& words, const std::string& id, const Course& course) {
    return translated(words, "course_name", id,
                      course.name.empty() ? std::filesystem::path(id).stem().string() : course.name);
}

std::string course_hint(const Words& words, const std::string& id, const Course& course) {
    return translated(words, "course_hint", id, course.hint);
}

double chapter_land(std::size_t chapter) {
    return static_cast<double>(chapter) * Lands::platforms_each + 1;
}

} // namespace hopstone
