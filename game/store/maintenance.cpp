#include "game/store/maintenance.hpp"

#include "game/store/rows/run_rows.hpp"
#include "game/store/sql/schema.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <utility>

namespace hopstone {
namespace {

/// Maintenance is requested again after the next run, so a failure only ends this round of it.
void wait_for_next_request(const std::exception& /*error*/) {}

constexpr std::int64_t runs_packed_at_once = 8;
/// 128 KiB, which the next few runs will fill again.
constexpr std::int64_t free_pages_worth_keeping = 32;

void write_packing(Statements& sql, const Packing& packing) {
    if (read_entries(sql, "WHERE id = ?", {packing.entry.id}) != std::vector{packing.entry}) {
        return;
    }
    if (packing.bytes) {
        write_run(sql, {.entry = packing.entry, .packed = *packing.bytes});
    } else {
        sql("UPDATE runs SET form = ? WHERE id = ?", {unpackable_form, packing.entry.id}).exec();
        write_entry(sql, packing.entry);
    }
}

bool is_worth_shrinking(SQLite::Database& database) {
    const std::int64_t free_pages = database.execAndGet("PRAGMA freelist_count").getInt64();
    return free_pages > free_pages_worth_keeping &&
           3 * free_pages > database.execAndGet("PRAGMA page_count").getInt64();
}

} // namespace

std::optional<std::vector<RunDraft>> StoreMaintenance::work(Store& store) {
    switch (step_) {
    case Step::keep_packed:
        // A store that can't be written would offer the same runs for ever.
        if (const bool is_written = packed_.empty() || keep_packed(store, packed_); !is_written) {
            return std::vector<RunDraft>{};
        }
        step_ = Step::update_backup;
        break;
    case Step::update_backup:
        if (!store.backups().update()) {
            downgrade_copy_.emplace(store.file());
            step_ = Step::copy_for_downgrade;
        }
        break;
    case Step::copy_for_downgrade: step_ = downgrade_copy_->work() ? step_ : Step::renew_backup; break;
    case Step::renew_backup: step_ = store.backups().renew() ? step_ : Step::find_runs; break;
    case Step::find_runs: return find_runs(store);
    }
    return std::nullopt;
}

std::optional<std::vector<RunDraft>> StoreMaintenance::find_runs(Store& store) {
    if (downgrade_copy_->is_owed()) {
        return std::vector<RunDraft>{};
    }
    std::vector<RunDraft> runs = runs_to_pack(store);
    if (runs.empty() && reclaim_space(store)) {
        // The backup has as much free room in it.
        store.backups().ask_for_renewal();
        step_ = Step::renew_backup;
        return std::nullopt;
    }
    return runs;
}

void Maintenance::update() {
    if (step_.is_waiting()) {
        return;
    }
    const bool is_requested = store_.take_maintenance_request();
    if (is_requested || !has_begun_) {
        has_begun_ = true;
        work_on_store({});
    }
}

void Maintenance::work_on_store(std::vector<Packing> packed) {
    step_ = store_.run_in_slices<StoreMaintenance>(std::move(packed))
                .then([this](const std::vector<RunDraft>& runs) { pack(runs); }, wait_for_next_request);
}

void Maintenance::pack(const std::vector<RunDraft>& runs) {
    const auto keep = [this](const std::vector<Packing>& packed) {
        if (!packed.empty()) {
            work_on_store(packed);
        }
    };
    if (!runs.empty()) {
        step_ = store_.executor()
                    .run_in_slices(engine::Lane::files, std::make_shared<RunPacker>(runs))
                    .then(keep, wait_for_next_request);
    }
}

std::vector<RunDraft> runs_to_pack(Store& store) {
    const std::vector<RunDraft> found = store.file().get([](SQLite::Database& database) {
        std::vector<RunDraft> runs;
        const SQLite::Transaction reading(database);
        Statements sql(database);
        for (const RunEntry& entry : read_entries(
                 sql, "INDEXED BY runs_to_pack WHERE finished AND form = 0 AND parts > 0 ORDER BY id DESC LIMIT ?",
                 {runs_packed_at_once})) {
            runs.push_back(read_draft(sql, entry));
        }
        return runs;
    });
    return store.file().on_disk() ? found : std::vector<RunDraft>{};
}

bool keep_packed(Store& store, const std::vector<Packing>& packings) {
    return store.file().write([&](Statements& sql) {
        for (const Packing& packing : packings) {
            write_packing(sql, packing);
        }
    });
}

bool reclaim_space(Store& store) {
    return store.file().get([&](SQLite::Database& database) {
        if (store.is_in_play() || !store.file().on_disk() || !is_worth_shrinking(database)) {
            return false;
        }
        try {
            database.exec("VACUUM");
            return true;
        } catch (const SQLite::Exception& error) {
            // A vacuum that finds no room leaves the store as it was.
            if (suggests_damage(error)) {
                throw;
            }
            return false;
        }
    });
}

} // namespace hopstone
