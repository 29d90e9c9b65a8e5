#include "game/editor/manuscript.hpp"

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

std::string Manuscript::text_of(const Draft& draft) const {
    const Course wanted = draft.course();
    std::string revised = revised_course_text(text, course, wanted, draft.ids());
    if (revised.size() > course_size_limit || manuscript_of(revised, "the course").course != wanted) {
        throw std::runtime_error("the course is past the size that a file can hold");
    }
    return revised;
}

Manuscript manuscript_of(std::string text, const std::string& source) {
    // Saving revises the text in place, so it must be true TOML.
    std::optional<std::string> tidied = engine::tidied_toml(text);
    Manuscript manuscript{tidied ? std::move(*tidied) : std::move(text), {}};
    manuscript.course = parse_unfinished_course(manuscript.text, source, manuscript.unknown_keys);
    return manuscript;
}

std::pair<Manuscript, Berth> read_manuscript(const Folders& folders, const std::string& path) {
    std::error_code unknown;
    const std::string id = path.empty() ? "" : course_id(folders, path);
    if (path.empty() || (!std::filesystem::exists(path, unknown) && !unknown)) {
        return {Manuscript{course_text(first_course()), first_course()},
                Berth{std::filesystem::path(id).is_absolute() ? id : ""}};
    }
    const std::string text = engine::read_file(path, course_size_limit);
    const bool is_shipped = !std::filesystem::path(id).is_absolute();
    return {manuscript_of(text, path), is_shipped ? Berth{} : Berth{id, content_hash(text)}};
}

} // namespace hopstone
