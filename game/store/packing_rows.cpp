#include "game/store/packing_rows.hpp"

#include "game/store/rows/run_rows.hpp"
#include "game/store/sql/schema.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

namespace hopstone {
namespace {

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
