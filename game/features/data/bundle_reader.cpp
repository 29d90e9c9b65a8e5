#include "game/features/data/bundle_reader.hpp"

#include "engine/core/error.hpp"
#include "game/store/rows/merge.hpp"
#include "game/store/rows/run_rows.hpp"
#include "game/store/sql/schema.hpp"
#include "game/store/sql/store_audit.hpp"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>

namespace hopstone {
namespace {

// A batch is merged in one transaction, which a launch may have to wait for.
constexpr std::int64_t runs_in_a_batch = 400;
constexpr std::size_t bytes_in_a_batch = std::size_t{1024} * 1024;
constexpr std::int64_t files_in_a_batch = 16;
constexpr int pages_copied_at_once = 512;

std::size_t size_of(const RunDraft& run) {
    std::size_t size = run.replay_head.size() + run.packed.size();
    for (const std::string& part : run.replay_parts) {
        size += part.size();
    }
    return size;
}

/// Row ids must rise, or a damaged table could be read for ever.
void advance_to(std::int64_t& last, std::int64_t next) {
    if (next <= last) {
        throw_damage("its rows are out of order");
    }
    last = next;
}

void require_readable(const RunDraft& run) {
    try {
        if (!run.packed.empty()) {
            packed_run_from(run.packed);
        }
    } catch (const engine::BadInput& fault) {
        throw_damage(fault.what());
    }
}

} // namespace

BundleReader::BundleReader(const std::string& path) : file_(connect_untrusted(path)) {
    if (is_from_newer_version(*file_)) {
        throw engine::BadInput(fmt::format("{}: it is from a newer version of Hopstone", path));
    }
    audit_schema(*file_);
    // A file could be made to have the usual hash.
    audit_tables(*file_);
    runs_expected_ = file_->execAndGet("SELECT total(runs) FROM totals").getInt64();
    if (version_of(*file_) < schema_version) {
        // A database with no name is kept in memory only until it grows large.
        copy_ = connect("");
        restrict_untrusted(*copy_);
        copying_ = std::make_unique<SQLite::Backup>(*copy_, *file_);
    }
}

BundleReader::~BundleReader() = default;

void BundleReader::copy_next_pages() {
    const int status = copying_->executeStep(pages_copied_at_once);
    if (status != SQLITE_DONE) {
        return;
    }
    copying_.reset();
    file_ = std::move(copy_);
    if (version_of(*file_) < first_version_with_checksums) {
        audit_whole(*file_);
    }
    migrate(*file_);
    runs_expected_ = file_->execAndGet("SELECT total(runs) FROM totals").getInt64();
}

bool BundleReader::check_next() {
    if (copying_) {
        copy_next_pages();
        return false;
    }
    const std::vector<RunDraft> runs = next_runs();
    for (const RunDraft& run : runs) {
        require_readable(run);
    }
    const bool has_more = !runs.empty() || !next_files().empty();
    if (has_more) {
        return false;
    }
    end_check();
    return true;
}

void BundleReader::end_check() {
    // A store that is being played may have gained runs, so only too few is damage.
    if (finished_runs_read_ < runs_expected_) {
        throw_damage("some of its runs are missing");
    }
    tallies_ = connect(":memory:");
    migrate(*tallies_);
    in_transaction(*tallies_, [this](Statements& sql) { merge_tallies(*file_, sql); });
    last_run_ = 0;
    last_file_ = 0;
}

std::vector<RunDraft> BundleReader::next_runs() {
    std::vector<RunDraft> runs;
    std::size_t bytes = 0;
    const SQLite::Transaction reading(*file_);
    Statements sql(*file_);
    while (std::ssize(runs) < runs_in_a_batch && bytes < bytes_in_a_batch) {
        const std::vector<RunEntry> next = read_entries(sql, "WHERE id > ? ORDER BY id LIMIT 1", {last_run_});
        if (next.empty()) {
            break;
        }
        advance_to(last_run_, next.front().id);
        runs.push_back(read_draft(sql, next.front()));
        bytes += size_of(runs.back());
        finished_runs_read_ += next.front().finished ? 1 : 0;
    }
    return runs;
}

std::vector<BundledFile> BundleReader::next_files() {
    std::vector<BundledFile> files;
    if (!file_->tableExists("files")) {
        return files;
    }
    const bool has_histories = has_row(*file_, "SELECT 1 FROM pragma_table_info('files') WHERE name = 'history'");
    const std::string columns = has_histories ? "kind, name, text, history" : "kind, name, text";
    for (auto row = query(*file_,
                          fmt::format("SELECT rowid, checksum IS checksum({0}), {0}, '' FROM files "
                                      "WHERE rowid > ? ORDER BY rowid LIMIT ?",
                                      columns),
                          {last_file_, files_in_a_batch});
         row.executeStep();) {
        advance_to(last_file_, row.getColumn(0).getInt64());
        if (row.getColumn(1).getInt() == 0) {
            throw_damage("a file in it fails its checksum");
        }
        files.push_back({row.getColumn(2).getString(), row.getColumn(3).getString(), row.getColumn(4).getString(),
                         row.getColumn(5).getString()});
    }
    return files;
}

double BundleReader::progress() const {
    return std::min(1.0, static_cast<double>(finished_runs_read_) / (2 * static_cast<double>(runs_expected_) + 1));
}

} // namespace hopstone
