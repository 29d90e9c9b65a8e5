#include "game/records/bundle.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/data/file.hpp"
#include "game/course/course_file.hpp"
#include "game/records/catalogue.hpp"
#include "game/records/run_rows.hpp"
#include "game/records/schema.hpp"
#include "game/records/sql.hpp"
#include "game/records/store_audit.hpp"
#include "game/records/store_copies.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <filesystem>
#include <fmt/format.h>
#include <sqlite3.h>

namespace hopstone {
namespace {

constexpr std::size_t bundle_size_limit = 256 * engine::mebibyte;
constexpr std::size_t most_carried_files = 2000;

struct CarriedFile {
    std::string kind;
    std::string name;
    std::string text;
};

void carry_file(SQLite::Database& bundle, std::string_view kind, const std::string& path) {
    query(bundle, "INSERT INTO files VALUES (?1, ?2, ?3, checksum(?1, ?2, ?3))",
          {kind, std::filesystem::path(path).stem().string(), engine::read_file(path, course_size_limit)})
        .exec();
}

std::vector<CarriedFile> files_in(SQLite::Database& bundle) {
    std::vector<CarriedFile> files;
    if (!bundle.tableExists("files")) {
        return files;
    }
    for (auto row = query(bundle, "SELECT kind, name, text, checksum IS checksum(kind, name, text) FROM files");
         row.executeStep();) {
        if (row.getColumn(3).getInt() == 0) {
            throw_damage("a file in it fails its checksum");
        }
        if (files.size() == most_carried_files) {
            throw_damage("it has more than 2,000 courses");
        }
        files.push_back({row.getColumn(0).getString(), row.getColumn(1).getString(), row.getColumn(2).getString()});
    }
    return files;
}

/// A checked copy in memory, of this version.
std::unique_ptr<SQLite::Database> open_bundle(const std::string& path) {
    auto bundle = connect(":memory:");
    // It comes from outside, so none of its own SQL may run.
    for (const int feature : {SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW}) {
        sqlite3_db_config(bundle->getHandle(), feature, 0, nullptr);
    }
    SQLite::Database file(path, SQLite::OPEN_READONLY);
    copy_database(file, *bundle);
    if (is_from_newer_version(*bundle)) {
        throw engine::BadInput(fmt::format("{}: it is from a newer version of Hopstone", path));
    }
    audit_whole(*bundle);
    migrate(*bundle);
    return bundle;
}

bool has_run(SQLite::Database& store, const RunDraft& run, std::int64_t last_own) {
    const RunEntry& entry = run.entry;
    const auto seed = static_cast<std::int64_t>(entry.seed);
    // A run that was unfinished when it left may have gone on here.
    if (!entry.finished && !run.replay_parts.empty()) {
        return query(store,
                     "SELECT 1 FROM runs JOIN replay_parts ON run = id WHERE seed = ? AND number = ? AND text = ?",
                     {seed, std::ssize(run.replay_parts) - 1, run.replay_parts.back()})
            .executeStep();
    }
    return query(
               store,
               "SELECT 1 FROM runs INDEXED BY runs_by_time WHERE finished AND mode = ? AND rules = ? AND "
               "played_at = ? AND seed = ? AND score = ? AND jumps = ? AND id <= ?",
               {entry.table.name, entry.rules, entry.played_at, seed, entry.score.points, entry.score.jumps, last_own})
        .executeStep();
}

void merge_tallies(SQLite::Database& bundle, SQLite::Database& store) {
    for (auto row = query(bundle, "SELECT name FROM hints_seen"); row.executeStep();) {
        query(store, "INSERT OR IGNORE INTO hints_seen VALUES (?)", {row.getColumn(0).getString()}).exec();
    }
    // Either may hold the other's counts already, so they can't be added.
    for (auto row = query(bundle, "SELECT * FROM timing"); row.executeStep();) {
        query(store,
              "INSERT INTO timing VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET count = max(count, excluded.count)",
              {row.getColumn(0).getString(), row.getColumn(1).getInt(), row.getColumn(2).getInt(),
               row.getColumn(3).getInt()})
            .exec();
    }
}

int merge_runs(SQLite::Database& bundle, SQLite::Database& store) {
    const std::int64_t last_own = store.execAndGet("SELECT max(id) FROM runs").getInt64();
    int added = 0;
    for (const RunEntry& entry : read_entries(bundle, "ORDER BY id")) {
        RunDraft run = read_draft(bundle, entry);
        if (has_run(store, run, last_own)) {
            continue;
        }
        run.entry.id = add_run(store);
        // A copy that could be continued would be a second life.
        run.entry.finished = true;
        write_replay(store, run.entry.id, run, 0);
        write_entry(store, run.entry);
        if (auto race = query(bundle, "SELECT * FROM races WHERE run = ?", {entry.id}); race.executeStep()) {
            write_race(store, run.entry.id,
                       {race.getColumn(1).getString(), race.getColumn(2).getInt(), race.getColumn(3).getString()});
        }
        ++added;
    }
    return added;
}

} // namespace

void export_bundle(Store& store, const Folders& folders, const std::string& path) {
    engine::require_writable(path);
    const auto fill = [&](SQLite::Database& bundle) {
        if (!store.file().use([&](SQLite::Database& database) { copy_database(database, bundle); })) {
            throw std::runtime_error(store.file().trouble_detail());
        }
        bundle.exec(
            "CREATE TABLE files (kind TEXT NOT NULL, name TEXT NOT NULL, text TEXT NOT NULL, checksum INTEGER NOT NULL)");
        if (const std::string settings = folders.data + "/settings.toml"; std::filesystem::exists(settings)) {
            carry_file(bundle, "settings", settings);
        }
        for (const std::string& course : own_courses(folders)) {
            carry_file(bundle, "course", course);
        }
    };
    engine::replace_file(prepare_store(path, fill), path);
}

Imported import_bundle(Store& store, const Folders& folders, const std::string& path) {
    std::error_code fault;
    if (const std::uintmax_t size = std::filesystem::file_size(path, fault); fault || size > bundle_size_limit) {
        throw engine::BadInput(fmt::format("{}: cannot read it: {}", path,
                                           fault ? fault.message() : "it is larger than the limit of 256 MiB"));
    }
    std::unique_ptr<SQLite::Database> bundle;
    std::vector<CarriedFile> files;
    try {
        bundle = open_bundle(path);
        files = files_in(*bundle);
        for (const RunEntry& entry : read_entries(*bundle, "")) {
            read_draft(*bundle, entry);
        }
    } catch (const SQLite::Exception& error) {
        throw engine::BadInput(fmt::format("{}: it is damaged, or is not Hopstone's data: {}", path, error.what()));
    }

    Imported imported;
    const bool merged = store.file().use([&](SQLite::Database& database) {
        SQLite::Transaction transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
        imported.runs = merge_runs(*bundle, database);
        merge_tallies(*bundle, database);
        transaction.commit();
    });
    if (!merged || !store.file().on_disk()) {
        throw std::runtime_error(store.file().trouble_detail());
    }
    for (const CarriedFile& file : files) {
        if (file.kind == "settings") {
            imported.settings = parse_settings(file.text, path).settings;
        } else if (file.kind == "course" && keep_course_text(folders, file.name, file.text).is_new) {
            ++imported.courses;
        }
    }
    return imported;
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
