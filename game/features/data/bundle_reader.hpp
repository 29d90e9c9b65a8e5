#pragma once

#include "game/store/rows/run_entry.hpp"
#include "game/store/sql/sql.hpp"

namespace SQLite { // NOLINT(readability-identifier-naming)
class Backup;
}

namespace hopstone {

/// A settings file or a course, as a bundle carries it.
struct BundledFile {
    std::string kind;
    std::string name;
    std::string text;
    /// A course's edit history, for CourseLibrary.
    std::string history{};
};

/// Reads a bundle of any version and any size, a batch at a time. It throws SQLite's exceptions, and
/// engine::BadInput for a file of a newer version.
class BundleReader {
public:
    explicit BundleReader(const std::string& path);
    ~BundleReader();

    /// Checks a little more of the file. Nothing else may be called until this returns true.
    bool check_next();

    /// Each returns the next batch, which is empty at the end.
    std::vector<RunDraft> next_runs();
    std::vector<BundledFile> next_files();
    /// A store that holds only the file's hints, medals and timing.
    [[nodiscard]] SQLite::Database& tallies() const { return *tallies_; }

    /// From 0 to 1, over the check and the reading together.
    [[nodiscard]] double progress() const;

private:
    void copy_next_pages();
    void end_check();

    std::unique_ptr<SQLite::Database> file_;
    /// An older version is migrated in a temporary copy, which then takes the file's place.
    std::unique_ptr<SQLite::Database> copy_;
    std::unique_ptr<SQLite::Backup> copying_;
    std::unique_ptr<SQLite::Database> tallies_;
    std::int64_t runs_expected_ = 0;
    std::int64_t finished_runs_read_ = 0;
    std::int64_t last_run_ = 0;
    std::int64_t last_file_ = 0;
};

} // namespace hopstone
