#include "game/features/editor/model/course_saver.hpp"

#include "engine/core/error.hpp"
#include "engine/data/document.hpp"
#include "engine/data/file.hpp"
#include "engine/data/toml_writer.hpp"
#include "game/files/catalogue.hpp"
#include "game/files/course_library.hpp"

#include <charconv>
#include <filesystem>
#include <fmt/format.h>

namespace hopstone {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t copy_format = 1;
/// A copy is a few lines of TOML that say where it belongs, this line, and then the course's own text.
constexpr std::string_view copy_divider = "# The course, as it stood:\n";

constexpr std::uint64_t unreadable_content = 0;

std::optional<std::uint64_t> content_at(const std::string& path) {
    std::error_code unknown;
    if (!fs::exists(path, unknown)) {
        return std::nullopt;
    }
    try {
        return content_hash(engine::read_file(path, course_size_limit));
    } catch (const engine::BadInput&) {
        return unreadable_content;
    }
}

CourseSaver::UnsavedDraft read_leftover(const std::string& file) {
    const std::string text = engine::read_file(file, 2 * course_size_limit);
    const std::size_t divider = std::min(text.find(copy_divider), text.size());
    const engine::Value head = engine::Value::parse(text.substr(0, divider), file);
    head.require_format(copy_format, "draft");
    SaveLocation location{head.at("path").text()};
    const std::string& content = head.at("content").text();
    if (std::uint64_t hash = 0;
        std::from_chars(content.data(), content.data() + content.size(), hash).ec == std::errc{}) {
        location.content = hash;
    }
    return {file, course_source_of(text.substr(std::min(divider + copy_divider.size(), text.size())), file), location};
}

} // namespace

std::string CourseSaver::copy_numbered(std::int64_t number) const {
    return fmt::format("{}/{}.draft", folders_.drafts(), number);
}

CourseSaver::Opened CourseSaver::open(const std::string& path) {
    auto [original, location] = read_course_source(folders_, path);
    location_ = location;
    std::error_code unwritable;
    fs::create_directories(folders_.drafts(), unwritable);
    locks_.emplace(folders_.drafts() + "/drafts.lock");
    for (bool is_locked = false; !is_locked;) {
        ++number_;
        is_locked = !fs::exists(copy_numbered(number_), unwritable) && locks_->try_lock(number_);
    }
    return {std::move(original), find_leftover(path.empty())};
}

std::optional<CourseSaver::UnsavedDraft> CourseSaver::find_leftover(bool of_any_course) const {
    std::optional<UnsavedDraft> newest;
    std::error_code absent;
    for (const auto& entry : fs::directory_iterator(folders_.drafts(), absent)) {
        const std::string stem = entry.path().stem().string();
        std::int64_t number = 0;
        std::from_chars(stem.data(), stem.data() + stem.size(), number);
        const bool is_newer = !newest || entry.last_write_time(absent) > fs::last_write_time(newest->file, absent);
        if (entry.path().extension() != ".draft" || !is_newer || locks_->held_by_another(number)) {
            continue;
        }
        try {
            UnsavedDraft leftover = read_leftover(entry.path().string());
            if (of_any_course || leftover.location.path == location_.path) {
                newest = std::move(leftover);
            }
        } catch (const engine::BadInput&) {
            // It stays where it is, for a later version or a person to read.
            continue;
        }
    }
    return newest;
}

void CourseSaver::adopt(const UnsavedDraft& leftover) {
    location_ = leftover.location;
    keep_unsaved(leftover.original.text);
    discard(leftover);
}

void CourseSaver::discard(const UnsavedDraft& leftover) {
    std::error_code gone;
    fs::remove(leftover.file, gone);
}

CourseSaver::Saved CourseSaver::save(const std::string& text, const std::string& name, Manner manner) {
    std::string path = location_.path;
    if (path.empty()) {
        engine::make_folder(folders_.own_courses());
        path = free_path_like(
            fs::absolute(folders_.own_courses() + '/' + file_name_for(name)).lexically_normal().string());
    }
    const std::optional<std::uint64_t> there = content_at(path);
    const bool is_in_the_way = there && there != location_.content;
    if (is_in_the_way && manner == Manner::ask) {
        return {Outcome::changed_on_disk, path, course_with_id(folders_, path)};
    }
    if (is_in_the_way && manner == Manner::beside) {
        path = free_path_like(path);
    } else if (is_in_the_way && there != unreadable_content) {
        copy_to_removed(folders_, path);
    }
    write_course(folders_, path, text, there && !is_in_the_way);
    location_ = {path, content_hash(text)};
    forget_unsaved();
    return {Outcome::saved, path};
}

void CourseSaver::keep_unsaved(const std::string& text) {
    engine::TomlWriter head;
    head.set("format", copy_format);
    head.set("path", location_.path);
    head.set("content", location_.content ? std::to_string(*location_.content) : "");
    engine::write_file(copy_numbered(number_), head.text() + std::string(copy_divider) + text);
}

void CourseSaver::forget_unsaved() const {
    std::error_code absent;
    fs::remove(copy_numbered(number_), absent);
}

} // namespace hopstone
