#pragma once

#include "game/features/editor/model/draft.hpp"
#include "game/files/folders.hpp"

namespace hopstone {

/// A course file as it was when editing began. Saving changes only what must change of its text.
struct CourseSource {
    std::string text;
    Course course;
    /// Each names the file and the line. They are kept, but the game will not play the file until they go.
    std::vector<std::string> unknown_keys{};

    /// Throws std::runtime_error unless that text reads back as the draft.
    [[nodiscard]] std::string text_of(const Draft& draft) const;
};

/// Where a course is saved.
struct SaveLocation {
    /// Empty until it has been chosen, and for a shipped course.
    std::string path{};
    /// The hash of what was last read or written there. Nothing if there was no file.
    std::optional<std::uint64_t> content{};
};

std::uint64_t content_hash(std::string_view text);

/// Throws engine::BadInput, naming the line.
CourseSource course_source_of(std::string text, const std::string& source);

/// A start and a goal, if there is no path or no such file. Throws engine::BadInput, naming the line.
std::pair<CourseSource, SaveLocation> read_course_source(const Folders& folders, const std::string& path);

} // namespace hopstone
