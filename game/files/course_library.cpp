#include "game/files/course_library.hpp"

#include "engine/core/error.hpp"
#include "engine/data/file.hpp"
#include "game/files/catalogue.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace hopstone {
namespace {

/// Nothing if the file can't be read.
std::optional<std::uint64_t> hash_of_course_at(const std::string& path) {
    try {
        return course_text_hash(engine::read_file(path, course_size_limit));
    } catch (const engine::BadInput&) {
        return std::nullopt;
    }
}

/// A course's history, including any edit made by hand since it was saved.
CourseHistory history_up_to_now(const HistoryFile& histories, const std::string& path) {
    CourseHistory history = histories.of(path);
    if (const auto hash = hash_of_course_at(path)) {
        history.change_to(*hash);
    }
    return history;
}

std::string path_in(const std::string& folder, const std::string& file) {
    engine::make_folder(folder);
    return fmt::format("{}/{}", folder, std::filesystem::path(file).filename().string());
}

std::string move_course(HistoryFile& histories, const std::string& path, const std::string& folder) {
    const CourseHistory history = history_up_to_now(histories, path);
    std::string moved = free_path_like(path_in(folder, path));
    engine::replace_file(path, moved);
    // The list of removed courses is in order of time.
    std::error_code unknown;
    std::filesystem::last_write_time(moved, std::filesystem::file_time_type::clock::now(), unknown);
    histories.set(path, {});
    histories.set(moved, history);
    return moved;
}

} // namespace

CourseLibrary::CourseLibrary(Folders folders) : folders_(std::move(folders)), histories_(folders_) {
    histories_.forget_missing();
    for (const std::string& path : courses_in(removed_folder(folders_))) {
        for (const auto& [hash, times] : history_up_to_now(histories_, path).times) {
            removed_[hash] = std::max(removed_[hash], times);
        }
    }
    const std::vector<std::string> paths = own_courses(folders_);
    for (const std::string& path : paths) {
        list(path, history_up_to_now(histories_, path));
    }
    for (const std::string& path : paths) {
        mark_as_current(path);
    }
}

std::string CourseLibrary::history_of(const std::string& path) const {
    return history_text(histories_.of(path));
}

void CourseLibrary::list(const std::string& path, const CourseHistory& history) {
    histories_.set(path, history);
    for (const auto& [hash, times] : history.times) {
        if (hash == history.current) {
            listed_[hash] = path;
        } else if (times >= successors_[hash].times) {
            successors_[hash] = {path, times};
        }
    }
}

int CourseLibrary::times_replaced(std::uint64_t hash) const {
    return std::max(successors_.contains(hash) ? successors_.at(hash).times : 0,
                    removed_.contains(hash) ? removed_.at(hash) : 0);
}

// A course that is listed beside an edit of itself, as a restored one is, must not pass for outdated elsewhere.
void CourseLibrary::mark_as_current(const std::string& path) {
    CourseHistory history = histories_.of(path);
    if (!history.times.empty() && history.times_had(history.current) <= times_replaced(history.current)) {
        history.times[history.current] = times_replaced(history.current) + 1;
        histories_.set(path, history);
    }
}

std::vector<std::string> CourseLibrary::outdated_by(const CourseHistory& history) const {
    std::vector<std::string> paths;
    for (const auto& [hash, times] : history.times) {
        if (hash == history.current || !listed_.contains(hash)) {
            continue;
        }
        // The player may have saved the course since it was read.
        const std::string& path = listed_.at(hash);
        if (histories_.of(path).times_had(hash) <= times && hash_of_course_at(path) == hash) {
            paths.push_back(path);
        }
    }
    return paths;
}

void CourseLibrary::move_to_removed(const std::string& path) {
    const CourseHistory history = histories_.of(path);
    move_course(histories_, path, removed_folder(folders_));
    listed_.erase(history.current);
}

void CourseLibrary::merge_history(const std::string& path, const CourseHistory& history) {
    CourseHistory merged = histories_.of(path);
    merged.merge(history);
    for (const std::string& earlier : outdated_by(merged)) {
        merged.merge(histories_.of(earlier));
        move_to_removed(earlier);
    }
    list(path, merged);
}

std::string CourseLibrary::write_new(std::string_view name, std::string_view text, const CourseHistory& history) {
    const std::string wanted = path_in(folders_.own_courses(), file_name_for(name));
    std::string path = free_path_like(wanted, last_numbers_[wanted]);
    engine::write_file(path, text);
    list(path, history);
    mark_as_current(path);
    return path;
}

std::string CourseLibrary::add(std::string_view name, std::string_view text) {
    CourseHistory history;
    history.change_to(course_text_hash(text));
    return write_new(name, text, history);
}

CourseLibrary::Kept CourseLibrary::keep(std::string_view name, std::string_view text, std::string_view history) {
    const std::uint64_t hash = course_text_hash(text);
    CourseHistory arriving = parse_history(history);
    arriving.change_to(hash);
    const int times = arriving.times_had(hash);
    if (listed_.contains(hash)) {
        const std::string path = listed_.at(hash);
        merge_history(path, arriving);
        return {Outcome::already_here, path};
    }
    const std::vector<std::string> earlier = outdated_by(arriving);
    if (successors_.contains(hash) && successors_.at(hash).times >= times) {
        const std::string path = successors_.at(hash).path;
        if (std::ranges::find(earlier, path) == earlier.end()) {
            merge_history(path, arriving);
            return {Outcome::outdated, path};
        }
        // Two machines made the same edits in different orders, so neither text is the later one.
        const std::string added = write_new(name, text, arriving);
        mark_as_current(path);
        return {Outcome::added, added};
    }
    if (times <= times_replaced(hash)) {
        return {Outcome::removed};
    }
    if (earlier.empty()) {
        return {Outcome::added, write_new(name, text, arriving)};
    }
    // The earlier text is copied out first, so that a failed write leaves the course listed.
    const std::string& path = earlier.front();
    const CourseHistory before = histories_.of(path);
    const std::string wanted = path_in(removed_folder(folders_), path);
    const std::string copy = free_path_like(wanted, last_numbers_[wanted]);
    engine::write_file(copy, engine::read_file(path, course_size_limit));
    histories_.set(copy, before);
    engine::write_file(path, text);
    listed_.erase(before.current);
    histories_.set(path, arriving);
    merge_history(path, before);
    return {Outcome::updated, path};
}

std::string removed_folder(const Folders& folders) {
    return folders.own_courses() + "/removed";
}

std::vector<std::string> removed_courses(const Folders& folders) {
    std::vector<std::pair<std::filesystem::file_time_type, std::string>> dated;
    for (const std::string& path : courses_in(removed_folder(folders))) {
        std::error_code unknown;
        dated.emplace_back(std::filesystem::last_write_time(path, unknown), path);
    }
    std::ranges::sort(dated, std::greater{});
    std::vector<std::string> paths(dated.size());
    std::ranges::transform(dated, paths.begin(), [](const auto& course) { return course.second; });
    return paths;
}

std::string remove_course(const Folders& folders, const std::string& path) {
    HistoryFile histories(folders);
    std::string moved = move_course(histories, path, removed_folder(folders));
    histories.save();
    return moved;
}

std::string restore_course(const Folders& folders, const std::string& removed_path) {
    const std::string text = engine::read_file(removed_path, course_size_limit);
    HistoryFile histories(folders);
    // The course may have come again since it was removed.
    for (const std::string& path : own_courses(folders)) {
        std::error_code unknown;
        if (std::filesystem::file_size(path, unknown) == text.size() && engine::read_file(path, text.size()) == text) {
            std::filesystem::remove(removed_path);
            return path;
        }
    }
    std::string moved = move_course(histories, removed_path, folders.own_courses());
    histories.save();
    return moved;
}

void copy_to_removed(const Folders& folders, const std::string& path) {
    engine::write_file(
        free_path_like(path_in(removed_folder(folders), std::filesystem::path(path).stem().string() + ".toml")),
        engine::read_file(path, course_size_limit));
}

void write_course(const Folders& folders, const std::string& path, std::string_view text, bool is_edit) {
    HistoryFile histories(folders);
    CourseHistory history = is_edit ? history_up_to_now(histories, path) : CourseHistory{};
    engine::write_file(path, text);
    history.change_to(course_text_hash(text));
    histories.set(path, history);
    histories.save();
}

} // namespace hopstone
