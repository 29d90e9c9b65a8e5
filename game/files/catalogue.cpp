#include "game/files/catalogue.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/data/file.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace hopstone {
namespace {

std::filesystem::file_time_type time_saved(const std::string& path) {
    std::error_code unknown;
    return std::filesystem::last_write_time(path, unknown);
}

} // namespace

namespace {

/// In lower case, and with each number padded to one length.
std::string sorting_key(std::string_view path) {
    constexpr std::size_t number_length = 20;
    path.remove_suffix(std::string_view(".toml").size());
    std::string key;
    while (!path.empty()) {
        const std::size_t digits = std::min(path.find_first_not_of("0123456789"), path.size());
        const std::size_t length = std::max<std::size_t>(digits, 1);
        key.append(digits > 0 ? number_length - std::min(digits, number_length) : 0, '0')
            .append(path.substr(0, length));
        path.remove_prefix(length);
    }
    return engine::lower_case(key);
}

} // namespace

std::vector<std::string> courses_in(const std::string& folder) {
    std::vector<std::string> paths;
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(folder, absent)) {
        if (engine::lower_case(entry.path().extension().string()) == ".toml" && entry.is_regular_file(absent)) {
            paths.push_back(entry.path().string());
        }
    }
    std::vector<std::pair<std::string, std::string>> keyed;
    keyed.reserve(paths.size());
    for (std::string& path : paths) {
        std::string key = sorting_key(path);
        keyed.emplace_back(std::move(key), std::move(path));
    }
    std::ranges::sort(keyed);
    std::ranges::transform(keyed, paths.begin(), [](auto& entry) { return std::move(entry.second); });
    return paths;
}

std::vector<std::string> shipped_courses(const Folders& folders) {
    auto paths = courses_in(folders.shipped_courses());
    std::erase_if(paths, [&](const std::string& path) { return std::filesystem::path(path) == folders.playground(); });
    return paths;
}

std::vector<std::string> own_courses(const Folders& folders) {
    return courses_in(folders.own_courses());
}

bool has_draft(const Folders& folders) {
    std::error_code absent;
    return std::ranges::any_of(std::filesystem::directory_iterator(folders.drafts(), absent),
                               [](const auto& entry) { return entry.path().extension() == ".draft"; });
}

std::string course_id(const Folders& folders, const std::string& path) {
    std::error_code unknown;
    const auto whole = std::filesystem::absolute(path, unknown).lexically_normal();
    const bool shipped = std::filesystem::equivalent(whole.parent_path(), folders.shipped_courses(), unknown);
    return shipped ? whole.stem().string() : whole.string();
}

std::optional<Course> course_with_id(const Folders& folders, const std::string& id) {
    try {
        return load_course(
            std::filesystem::path(id).is_absolute() ? id : fmt::format("{}/{}.toml", folders.shipped_courses(), id));
    } catch (const engine::BadInput&) {
        return std::nullopt;
    }
}

std::vector<CourseFile> shipped_in_order(const Folders& folders) {
    std::vector<CourseFile> files;
    for (const std::string& path : shipped_courses(folders)) {
        const std::string id = course_id(folders, path);
        if (auto course = course_with_id(folders, id)) {
            files.push_back({.path = path, .course = std::move(*course), .id = id, .is_shipped = true});
        }
    }
    std::ranges::stable_sort(files, {}, [](const CourseFile& file) { return file.course.shown_land(); });
    return files;
}

CourseFile open_course(const Folders& folders, const std::string& path) {
    CourseFile file{.path = path, .saved_at = time_saved(path), .id = course_id(folders, path)};
    const std::string text = engine::read_file(path, course_size_limit);
    file.course = parse_course(text, path);
    file.challenge = mentions_challenge(text) ? text : "";
    file.is_shipped = !std::filesystem::path(file.id).is_absolute();
    const auto shipped = file.is_shipped ? shipped_in_order(folders) : std::vector<CourseFile>{};
    for (std::size_t place = 1; place < shipped.size(); ++place) {
        file.next = shipped[place - 1].id == file.id ? shipped[place].path : file.next;
    }
    return file;
}

std::string file_name_for(std::string_view course_name) {
    constexpr std::size_t longest = 40;
    std::string name;
    for (const char byte : engine::lower_case(engine::printable(engine::first_characters(course_name, longest)))) {
        const bool is_kept =
            (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') || static_cast<unsigned char>(byte) >= 0x80;
        if (is_kept || (!name.empty() && name.back() != '-')) {
            name += is_kept ? byte : '-';
        }
    }
    name.erase(name.find_last_not_of('-') + 1);
    const std::string stem = name.substr(0, 3);
    const bool is_device = name.size() == 3 ? std::string_view("con prn aux nul").find(stem) != std::string_view::npos
                                            : name.size() == 4 && (stem == "com" || stem == "lpt");
    return fmt::format("{}{}.toml", name.empty() ? "course" : name, is_device ? "-course" : "");
}

std::string free_path_like(const std::string& wanted, int& last_number) {
    const std::string stem = std::filesystem::path(wanted).replace_extension().string();
    std::string path;
    do {
        ++last_number;
        path = last_number == 1 ? wanted : fmt::format("{}-{}.toml", stem, last_number);
    } while (std::filesystem::exists(path));
    return path;
}

std::string free_path_like(const std::string& wanted) {
    int last_number = 0;
    return free_path_like(wanted, last_number);
}

std::shared_ptr<const CourseFile> CourseWatch::read_if_saved() {
    const auto stamp = time_saved(path_);
    if (stamp == saved_at_) {
        return nullptr;
    }
    saved_at_ = stamp;
    return std::make_shared<const CourseFile>(open_course(folders_, path_));
}

} // namespace hopstone
