#include "game/features/data/bundle.hpp"

#include "engine/core/error.hpp"
#include "engine/data/file.hpp"
#include "engine/work/executor.hpp"
#include "game/files/catalogue.hpp"
#include "game/sim/course/course_file.hpp"
#include "game/store/rows/merge.hpp"
#include "game/store/sql/schema.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <algorithm>
#include <filesystem>
#include <fmt/format.h>
#include <sqlite3.h>

namespace hopstone {
namespace {

/// The outbox is left out, as is the player's membership of a board.
constexpr std::array<std::string_view, 3> bundled_tables{"timing", "hints_seen", "medals"};
constexpr CopyPlan export_plan{bundled_tables, 256};
constexpr int courses_per_slice = 32;

void add_to_bundle(SQLite::Database& bundle, std::string_view kind, const std::string& path, std::string_view history) {
    execute(bundle, "INSERT INTO files VALUES (?1, ?2, ?3, ?4, checksum(?1, ?2, ?3, ?4))",
            {kind, std::filesystem::path(path).stem().string(), engine::read_file(path, course_size_limit), history});
}

std::string_view cause_of(const SQLite::Exception& error) {
    return error.getErrorCode() == SQLITE_FULL ? "the disk is full" : error.what();
}

void require_file(const std::string& path) {
    std::error_code fault;
    if (std::filesystem::file_size(path, fault) == 0 || fault) {
        throw engine::BadInput(fmt::format("{}: cannot read it: {}", path, fault ? fault.message() : "it is empty"));
    }
}

std::optional<Settings> readable_settings(const std::string& text, const std::string& source) {
    const SettingsFile::Loaded loaded = parse_settings(text, source);
    const bool has_only_mistakes = !loaded.complaints.empty() && loaded.settings == Settings{};
    return has_only_mistakes ? std::nullopt : std::optional(loaded.settings);
}

} // namespace

bool begins_like_bundle(std::string_view bytes) {
    return bytes.starts_with("SQLite format 3");
}

std::optional<std::string> BundleExport::work(Store& store) {
    try {
        return write_next(store) ? std::optional(path_) : std::nullopt;
    } catch (const SQLite::Exception& error) {
        draft_.reset();
        throw std::runtime_error(fmt::format("{}: cannot write it: {}", path_, cause_of(error)));
    }
}

bool BundleExport::write_next(Store& store) {
    if (!draft_) {
        engine::require_writable(path_);
        draft_.emplace(path_, schema_version, export_plan);
    } else if (!library_) {
        if (draft_->copy_next(store.file())) {
            begin_files();
        }
        progress_ = draft_->progress();
    } else if (!courses_left_.empty()) {
        add_next_courses();
    } else {
        library_->save();
        engine::replace_file(draft_->finish(), path_);
        return true;
    }
    return false;
}

void BundleExport::begin_files() {
    library_.emplace(folders_);
    courses_left_ = own_courses(folders_);
    std::ranges::reverse(courses_left_);
    draft_->write([this](SQLite::Database& bundle) {
        bundle.exec("CREATE TABLE files (kind TEXT NOT NULL, name TEXT NOT NULL, text TEXT NOT NULL, "
                    "history TEXT NOT NULL, checksum INTEGER NOT NULL)");
        if (const SettingsFile settings(folders_.data); settings.exists()) {
            add_to_bundle(bundle, "settings", settings.path(), "");
        }
    });
}

void BundleExport::add_next_courses() {
    draft_->write([this](SQLite::Database& bundle) {
        for (int count = 0; count < courses_per_slice && !courses_left_.empty(); ++count) {
            add_to_bundle(bundle, "course", courses_left_.back(), library_->history_of(courses_left_.back()));
            courses_left_.pop_back();
        }
    });
}

std::optional<Imported> BundleImport::work(Store& store) {
    try {
        const bool is_done = take_next(store);
        progress_ = reader_->progress();
        return is_done ? std::optional(imported_) : std::nullopt;
    } catch (const SQLite::Exception& error) {
        if (suggests_damage(error)) {
            throw engine::BadInput(
                fmt::format("{}: it is damaged, or is not Hopstone's data: {}", path_, error.what()));
        }
        const std::string message = fmt::format("{}: cannot read it: {}", path_, cause_of(error));
        if (error.getErrorCode() == SQLITE_CANTOPEN) {
            throw engine::BadInput(message);
        }
        throw std::runtime_error(message);
    } catch (const std::bad_alloc&) {
        throw std::runtime_error(fmt::format("{}: cannot read it: out of memory", path_));
    }
}

bool BundleImport::take_next(Store& store) {
    if (!reader_) {
        require_file(path_);
        reader_.emplace(path_);
        return false;
    }
    if (!is_checked_) {
        is_checked_ = reader_->check_next();
        return false;
    }
    if (const std::vector<RunDraft> runs = reader_->next_runs(); !runs.empty()) {
        const std::optional<int> added = store.merge(runs);
        if (!added) {
            throw std::runtime_error(store.file().trouble_detail());
        }
        imported_.runs += *added;
        return false;
    }
    if (const std::vector<BundledFile> files = reader_->next_files(); !files.empty()) {
        std::ranges::for_each(files, [this](const BundledFile& file) { take(file); });
        return false;
    }
    if (library_) {
        library_->save();
    }
    store.file().write([this](Statements& sql) { merge_tallies(reader_->tallies(), sql); });
    store.request_maintenance();
    return true;
}

void BundleImport::take(const BundledFile& file) {
    if (file.kind == "settings") {
        imported_.settings = readable_settings(file.text, path_);
    } else if (file.kind == "course") {
        if (!library_) {
            library_.emplace(folders_);
        }
        imported_.courses += library_->keep(file.name, file.text, file.history).is_new() ? 1 : 0;
    }
}

void export_bundle(Store& store, const Folders& folders, const std::string& path) {
    engine::run_to_end(BundleExport(folders, path), store);
}

Imported import_bundle(Store& store, const Folders& folders, const std::string& path) {
    return engine::run_to_end(BundleImport(folders, path), store);
}

void take_carried_settings(Settings& own, const Settings& carried) {
    const Settings before = std::exchange(own, carried);
    own.name = own.name.empty() ? before.name : own.name;
    own.site = own.site.empty() ? before.site : own.site;
    own.fullscreen = before.fullscreen;
    own.vsync = before.vsync;
    own.max_fps = before.max_fps;
    own.interface_scale = before.interface_scale;
    own.window_width = before.window_width;
    own.window_height = before.window_height;
}

} // namespace hopstone
