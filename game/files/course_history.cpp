#include "game/files/course_history.hpp"

#include "engine/core/error.hpp"
#include "engine/core/hash.hpp"
#include "engine/core/text.hpp"
#include "engine/data/file.hpp"

#include <algorithm>
#include <filesystem>
#include <fmt/format.h>
#include <mutex>
#include <sstream>

namespace hopstone {
namespace {

constexpr int history_format = 1;
constexpr int most_times_had = 1000000;
constexpr std::size_t history_size_limit = 64 * engine::mebibyte;

std::string history_path(const Folders& folders) {
    return folders.data + "/course-history.txt";
}

} // namespace

std::uint64_t course_text_hash(std::string_view text) {
    if (text.starts_with(finish_heading)) {
        while (text.starts_with("# ") && text.find('\n') != std::string_view::npos) {
            text.remove_prefix(text.find('\n') + 1);
        }
    }
    engine::Hash hash;
    hash.add(text);
    return hash.value();
}

void CourseHistory::change_to(std::uint64_t hash) {
    if (times.empty() || current != hash) {
        current = hash;
        ++times[hash];
    }
}

void CourseHistory::merge(const CourseHistory& other) {
    for (const auto& [hash, count] : other.times) {
        times[hash] = std::max(times[hash], count);
    }
}

int CourseHistory::times_had(std::uint64_t hash) const {
    const auto found = times.find(hash);
    return found != times.end() ? found->second : 0;
}

// The version, the present hash, and then each hash with its count, all in hexadecimal.
std::string history_text(const CourseHistory& history) {
    std::string text = fmt::format("{:x} {:x}", history_format, history.current);
    for (const auto& [hash, count] : history.times) {
        text += fmt::format(" {:x} {:x}", hash, count);
    }
    return text;
}

CourseHistory parse_history(std::string_view text) {
    std::istringstream numbers{std::string(text)};
    int format = 0;
    CourseHistory history;
    numbers >> std::hex >> format >> history.current;
    while (numbers.good()) {
        std::uint64_t hash = 0;
        int count = 0;
        numbers >> hash >> count;
        history.times[hash] = std::clamp(count, 1, most_times_had);
    }
    const bool is_sound = !numbers.fail() && format == history_format && history.times.contains(history.current);
    return is_sound ? history : CourseHistory{};
}

HistoryFile::HistoryFile(Folders folders) : folders_(std::move(folders)), entries_(read()) {}

// Each line is a history, a tab, and the course's path within the folder of courses.
HistoryFile::Entries HistoryFile::read() const {
    std::string text;
    try {
        text = engine::read_file(history_path(folders_), history_size_limit);
    } catch (const engine::BadInput&) {
        return {};
    }
    Entries entries;
    for (const std::string& line : engine::split_at('\n', text)) {
        if (const std::size_t tab = line.find('\t'); tab != std::string::npos) {
            entries[line.substr(tab + 1)] = parse_history(line.substr(0, tab));
        }
    }
    return entries;
}

std::optional<std::string> HistoryFile::key_of(const std::string& course_path) const {
    std::error_code unknown;
    const auto whole = [&](const std::string& path) {
        return std::filesystem::absolute(path, unknown).lexically_normal();
    };
    const std::string key = whole(course_path).lexically_relative(whole(folders_.own_courses())).generic_string();
    const bool is_inside = !key.empty() && !key.starts_with("../") && key.find('\n') == std::string::npos;
    return is_inside ? std::optional(key) : std::nullopt;
}

CourseHistory HistoryFile::of(const std::string& course_path) const {
    const std::optional<std::string> key = key_of(course_path);
    return key && entries_.contains(*key) ? entries_.at(*key) : CourseHistory{};
}

void HistoryFile::set(const std::string& course_path, const CourseHistory& history) {
    if (const std::optional<std::string> key = key_of(course_path); key && entries_[*key] != history) {
        entries_[*key] = history;
        changes_[*key] = history;
    }
}

void HistoryFile::forget_missing() {
    for (auto& [key, history] : entries_) {
        std::error_code unknown;
        if (!std::filesystem::exists(folders_.own_courses() + '/' + key, unknown)) {
            history = {};
            changes_[key] = {};
        }
    }
}

void HistoryFile::save() {
    if (changes_.empty()) {
        return;
    }
    // An import and the editor may save on different threads.
    static std::mutex one_at_a_time;
    const std::scoped_lock lock(one_at_a_time);
    Entries entries = read();
    for (const auto& [key, history] : changes_) {
        entries[key] = history;
    }
    std::string text;
    for (const auto& [key, history] : entries) {
        if (!history.times.empty()) {
            text += fmt::format("{}\t{}\n", history_text(history), key);
        }
    }
    try {
        engine::write_file(history_path(folders_), text);
    } catch (const std::runtime_error&) {
        return;
    }
    changes_.clear();
}

} // namespace hopstone
