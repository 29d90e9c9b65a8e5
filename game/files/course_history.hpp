// A course keeps its identity through edits by a list, kept beside the courses, of the texts that it has had.
// Its own file stays as its author wrote it, and edits made in any text editor count too.

#pragma once

#include "game/files/folders.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>

namespace hopstone {

/// The comment that a friend's course begins with. The comment lines under it hold the finish.
inline constexpr std::string_view finish_heading = "# The finish to beat:\n";

/// The hash leaves out a friend's finish, which is no part of the course.
std::uint64_t course_text_hash(std::string_view text);

struct CourseHistory {
    /// The hash of the course's present text.
    std::uint64_t current = 0;
    /// How often the course has had each text. Counting tells an edit that was undone from an old copy.
    std::map<std::uint64_t, int> times{};

    /// Does nothing if the hash is of the present text.
    void change_to(std::uint64_t hash);
    void merge(const CourseHistory& other);
    [[nodiscard]] int times_had(std::uint64_t hash) const;

    bool operator==(const CourseHistory&) const = default;
};

/// One line of ASCII, which begins with its version.
std::string history_text(const CourseHistory& history);
/// Empty for text that is damaged or of a newer version. The course then counts as never edited.
CourseHistory parse_history(std::string_view text);

/// The file of every course's history, by the course's path.
class HistoryFile {
public:
    explicit HistoryFile(Folders folders);

    [[nodiscard]] CourseHistory of(const std::string& course_path) const;
    /// An empty history erases the entry. A path outside the player's courses is ignored.
    void set(const std::string& course_path, const CourseHistory& history);
    /// Erases the entries of files that were deleted by hand, so that an import can bring those back.
    void forget_missing();
    /// Lays the changes over the file as it now is. A failure is ignored: at worst an import lists a course twice.
    void save();

private:
    using Entries = std::map<std::string, CourseHistory>;

    [[nodiscard]] std::optional<std::string> key_of(const std::string& course_path) const;
    [[nodiscard]] Entries read() const;

    Folders folders_;
    Entries entries_;
    Entries changes_;
};

} // namespace hopstone
