#include "game/features/editor/model/course_source.hpp"

#include "engine/core/hash.hpp"
#include "engine/data/file.hpp"
#include "engine/data/plain_text.hpp"
#include "game/files/catalogue.hpp"
#include "game/sim/course/course_writer.hpp"

namespace hopstone {
namespace {

/// The goal is out of reach until a piece is put between.
Course first_course() {
    return {.ball_at = {0, 0.25},
            .pieces = {{.at = {0, -10}, .size = {2, 20}}, {.kind = Kind::goal, .at = {12, -9.5}, .size = {2.5, 20}}}};
}

} // namespace

std::uint64_t content_hash(std::string_view text) {
    engine::Hash hash;
    hash.add(text);
    return hash.value();
}

std::string CourseSource::text_of(const Draft& draft) const {
    const Course wanted = draft.course();
    std::string revised = revised_course_text(text, course, wanted, draft.ids());
    if (revised.size() > course_size_limit || course_source_of(revised, "the course").course != wanted) {
        throw std::runtime_error("the course is past the size that a file can hold");
    }
    return revised;
}

CourseSource course_source_of(std::string text, const std::string& source) {
    CourseSource original;
    original.course = parse_unfinished_course(text, source, original.unknown_keys);
    // Saving revises the text in place, so it must be the true TOML that the parser has just made of it.
    std::optional<std::string> tidied = engine::tidied_toml(text);
    original.text = tidied ? std::move(*tidied) : std::move(text);
    return original;
}

std::pair<CourseSource, SaveLocation> read_course_source(const Folders& folders, const std::string& path) {
    std::error_code unknown;
    const std::string id = path.empty() ? "" : course_id(folders, path);
    if (path.empty() || (!std::filesystem::exists(path, unknown) && !unknown)) {
        return {CourseSource{course_text(first_course()), first_course()},
                SaveLocation{std::filesystem::path(id).is_absolute() ? id : ""}};
    }
    const std::string text = engine::read_file(path, course_size_limit);
    const bool is_shipped = !std::filesystem::path(id).is_absolute();
    return {course_source_of(text, path), is_shipped ? SaveLocation{} : SaveLocation{id, content_hash(text)}};
}

} // namespace hopstone
