// All of a player's data as one file, to carry between machines. It is a score store with one more
// table, so it has the store's version and migrations, and a bare store is a bundle too.

#pragma once

#include "game/features/data/bundle_reader.hpp"
#include "game/files/course_library.hpp"
#include "game/files/folders.hpp"
#include "game/files/settings.hpp"
#include "game/store/store.hpp"

#include <atomic>

namespace hopstone {

inline constexpr std::string_view bundle_extension = ".hopdata";

/// Whether a file that begins with these bytes is meant as a bundle, whatever its name.
bool begins_like_bundle(std::string_view bytes);

/// Writes a bundle a slice at a time, and ends with its path. The file appears whole, or not at all.
class BundleExport {
public:
    BundleExport(Folders folders, std::string path) : folders_(std::move(folders)), path_(std::move(path)) {}

    /// Throws std::runtime_error if the bundle can't be written.
    std::optional<std::string> work(Store& store);
    /// From 0 to 1. Safe to call from any thread.
    [[nodiscard]] double progress() const { return progress_; }

private:
    /// Does one slice, and returns whether it was the last.
    bool write_next(Store& store);
    void begin_files();
    void add_next_courses();

    Folders folders_;
    std::string path_;
    std::optional<IncrementalCopy> draft_;
    std::optional<CourseLibrary> library_;
    /// Paths in reverse order, since they are taken from the back.
    std::vector<std::string> courses_left_;
    std::atomic<double> progress_ = 0;
};

struct Imported {
    /// Counts only the runs that are new here, or have got further.
    int runs = 0;
    int courses = 0;
    /// The bundle's settings, if it has readable ones. The import does not apply them.
    std::optional<Settings> settings{};
};

/// Merges a bundle into the player's data, a slice at a time. It deletes nothing, so it can be repeated if cut short.
class BundleImport {
public:
    BundleImport(Folders folders, std::string path) : folders_(std::move(folders)), path_(std::move(path)) {}

    /// Throws engine::BadInput, having changed nothing, if the file is not a sound bundle, and std::runtime_error if
    /// the disk or the memory fails.
    std::optional<Imported> work(Store& store);
    /// From 0 to 1. Safe to call from any thread.
    [[nodiscard]] double progress() const { return progress_; }

private:
    /// Does one slice, and returns whether it was the last.
    bool take_next(Store& store);
    void take(const BundledFile& file);

    Folders folders_;
    std::string path_;
    std::optional<BundleReader> reader_;
    bool is_checked_ = false;
    std::optional<CourseLibrary> library_;
    Imported imported_;
    std::atomic<double> progress_ = 0;
};

// These run a whole export or import at once.
void export_bundle(Store& store, const Folders& folders, const std::string& path);
Imported import_bundle(Store& store, const Folders& folders, const std::string& path);

/// Applies a bundle's settings, except those of this machine's window and display.
void take_carried_settings(Settings& own, const Settings& carried);

} // namespace hopstone
