#include "game/features/courses/received_courses.hpp"

#include "engine/data/file.hpp"
#include "game/files/course_library.hpp"
#include "game/sim/course/course_writer.hpp"

#include <fmt/format.h>

namespace hopstone {
namespace {

std::string shared_course_text(const Finish& finish) {
    constexpr std::size_t line_length = 100;
    const std::string code = finish_text(finish);
    std::string text(finish_heading);
    for (std::size_t start = 0; start < code.size(); start += line_length) {
        text += fmt::format("# {}\n", code.substr(start, line_length));
    }
    return text + course_text(finish.course);
}

/// Whether it is a friend's course that the player has not edited.
bool is_as_it_was_sent(const CourseFile& file) {
    // Earlier versions wrote a course with no land as format 1.
    std::string text = file.challenge;
    const std::string_view old_format = "\nformat = 1\n";
    if (const std::size_t place = text.find(old_format); place != std::string::npos) {
        text.replace(place, old_format.size(), "\nformat = 2\n");
    }
    try {
        return text == shared_course_text(parse_finish(file.challenge));
    } catch (const BadChallenge&) {
        return false;
    }
}

/// One of the files that plays as `course` does. One with the same name, hint, land and par comes first.
std::optional<std::string> find_alike(const Folders& folders, const std::vector<std::string>& paths,
                                      const Course& course) {
    const std::uint64_t fingerprint = fingerprint_of(course);
    std::optional<std::string> alike;
    for (const std::string& path : paths) {
        const std::optional<Course> other = course_with_id(folders, course_id(folders, path));
        if (other == course) {
            return path;
        }
        if (!alike && other && fingerprint_of(*other) == fingerprint) {
            alike = path;
        }
    }
    return alike;
}

/// Throws std::runtime_error if it can't be written.
std::string place_among_own(const Folders& folders, const Finish& finish) {
    std::optional<std::string> path = find_alike(folders, own_courses(folders), finish.course);
    if (const auto removed = path ? std::nullopt : find_alike(folders, removed_courses(folders), finish.course)) {
        path = restore_course(folders, *removed);
    }
    if (!path) {
        engine::make_folder(folders.own_courses());
        // Nothing that a friend typed goes into the path.
        path = free_path_like(fmt::format("{}/shared-{}.toml", folders.own_courses(), fingerprint_of(finish.course)));
        write_course(folders, *path, shared_course_text(finish), false);
    } else if (const CourseFile kept = open_course(folders, *path);
               kept.course != finish.course && is_as_it_was_sent(kept)) {
        write_course(folders, *path, shared_course_text(finish), true);
    }
    return *path;
}

} // namespace

CourseFile keep_shared_course(const Folders& folders, const Finish& finish) {
    CourseFile file;
    try {
        const std::optional<std::string> shipped = find_alike(folders, shipped_courses(folders), finish.course);
        const bool is_unchanged = shipped && load_course(*shipped) == finish.course;
        file = open_course(folders, is_unchanged ? *shipped : place_among_own(folders, finish));
    } catch (const std::runtime_error&) {
        // The course could not be kept, but can still be played.
        file.id =
            course_id(folders, fmt::format("{}/shared-{}.toml", folders.own_courses(), fingerprint_of(finish.course)));
    }
    file.course = finish.course;
    file.challenge = finish_text(finish);
    return file;
}

CourseFile keep_opened_course(const Folders& folders, const std::string& path) {
    CourseFile opened = open_course(folders, path);
    const std::string text = engine::read_file(path, course_size_limit);
    const std::string name = std::filesystem::path(path).stem().string();
    CourseLibrary library(folders);
    CourseLibrary::Kept kept = library.keep(name, text);
    if (kept.outcome == CourseLibrary::Outcome::removed) {
        kept.path = library.add(name, text);
    }
    library.save();
    if (kept.outcome == CourseLibrary::Outcome::outdated) {
        // The player's later edit stays listed, and this text is only played.
        opened.path.clear();
        return opened;
    }
    return open_course(folders, kept.path);
}

} // namespace hopstone
