#include "game/store/rows/run_rows.hpp"

#include "game/sim/runs/mode.hpp"
#include "game/store/rows/progress_rows.hpp"
#include "game/store/sql/schema.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

namespace hopstone {
namespace {

RunEntry entry_from(SQLite::Statement& row) {
    const auto whole = [&](const char* column) { return row.getColumn(column).getInt(); };
    require_sound(row, "a run fails its checksum");
    return {.id = row.getColumn("id").getInt64(),
            .table = table_named(row.getColumn("mode").getString()).value_or(tables::endless),
            .rules = whole("rules"),
            .seed = static_cast<std::uint64_t>(row.getColumn("seed").getInt64()),
            .course = row.getColumn("course").getString(),
            .name = row.getColumn("name").getString(),
            .score = {.points = whole("score"),
                      .jumps = whole("jumps"),
                      .landings = whole("landings"),
                      .perfects = whole("perfects"),
                      .longest_streak = whole("longest_streak")},
            .platform = whole("platform"),
            .played_at = row.getColumn("played_at").getInt64(),
            .day = whole("day"),
            .finished = whole("finished") != 0,
            .rest_step = row.getColumn("rest_step").getInt64(),
            .is_seed_chosen = whole("chosen") != 0,
            .identity = row.getColumn("identity").getInt64(),
            .origin = static_cast<RunOrigin>(whole("origin")),
            .is_open_elsewhere = whole("open_elsewhere") != 0};
}

void write_parts(Statements& sql, const RunDraft& run, std::size_t first_part) {
    static const std::string add_part = fmt::format(
        "INSERT INTO replay_parts SELECT *, {} FROM (SELECT ? AS run, ? AS number, ? AS text)", part_checksum);
    const std::int64_t id = run.entry.id;
    sql("DELETE FROM replay_parts WHERE run = ? AND number >= ?", {id, static_cast<std::int64_t>(first_part)}).exec();
    for (std::size_t number = first_part; number < run.replay_parts.size(); ++number) {
        sql(add_part, {id, static_cast<std::int64_t>(number), run.replay_parts[number]}).exec();
    }
    sql("DELETE FROM packed_runs WHERE run = ?", {id}).exec();
    if (!run.packed.empty()) {
        sql("INSERT INTO packed_runs VALUES (?1, ?2, checksum(?1, ?2))", {id, SqlBlob{run.packed}}).exec();
    }
}

} // namespace

std::vector<RunEntry> read_entries(Statements& sql, const std::string& rest, std::initializer_list<SqlValue> values) {
    std::vector<RunEntry> found;
    auto& rows = sql(fmt::format("SELECT *, checksum IS {} AS sound FROM runs {}", run_checksum, rest), values);
    while (rows.executeStep()) {
        found.push_back(entry_from(rows));
    }
    return found;
}

std::vector<RunEntry> read_entries(SQLite::Database& database, const std::string& rest,
                                   std::initializer_list<SqlValue> values) {
    Statements sql(database);
    return read_entries(sql, rest, values);
}

std::string read_packed_bytes(Statements& sql, std::int64_t id) {
    static const std::string read =
        fmt::format("SELECT bytes FROM packed_runs WHERE run = ? AND checksum IS {}", packed_checksum);
    auto& row = sql(read, {id});
    return row.executeStep() ? row.getColumn(0).getString() : "";
}

RunDraft read_draft(Statements& sql, const RunEntry& entry) {
    static const std::string read_head =
        fmt::format("SELECT replay_head, parts, form FROM runs WHERE id = ? AND head_checksum IS {}", head_checksum);
    static const std::string read_parts =
        fmt::format("SELECT text FROM replay_parts WHERE run = ? AND checksum IS {} ORDER BY number", part_checksum);
    auto& head = sql(read_head, {entry.id});
    if (!head.executeStep()) {
        throw_damage("a replay fails its checksum");
    }
    RunDraft draft{entry, head.getColumn(0).getString()};
    for (auto& parts = sql(read_parts, {entry.id}); parts.executeStep();) {
        draft.replay_parts.push_back(parts.getColumn(0).getString());
    }
    if (std::ssize(draft.replay_parts) != head.getColumn(1).getInt64()) {
        throw_damage("a replay has lost a part");
    }
    draft.parts_saved = draft.replay_parts.size();
    if (head.getColumn(2).getInt() == packed_form) {
        draft.packed = read_packed_bytes(sql, entry.id);
        if (draft.packed.empty()) {
            throw_damage("a run has lost its inputs");
        }
    }
    draft.race = read_race(sql, entry.id);
    return draft;
}

void write_entry(Statements& sql, const RunEntry& entry) {
    static const std::string sum_up = fmt::format("UPDATE runs SET checksum = {} WHERE id = ?", run_checksum);
    const Score& score = entry.score;
    sql("UPDATE runs SET mode = ?, rules = ?, seed = ?, course = ?, name = ?, score = ?, jumps = ?, landings = ?, "
        "perfects = ?, longest_streak = ?, platform = ?, played_at = ?, day = ?, finished = ?, rest_step = ?, "
        "chosen = ?, identity = ?, origin = ?, open_elsewhere = ? WHERE id = ?",
        {entry.table.name,
         entry.rules,
         static_cast<std::int64_t>(entry.seed),
         entry.course,
         entry.name,
         score.points,
         score.jumps,
         score.landings,
         score.perfects,
         score.longest_streak,
         entry.platform,
         entry.played_at,
         entry.day,
         entry.finished,
         entry.rest_step,
         entry.is_seed_chosen,
         entry.identity,
         static_cast<std::int64_t>(entry.origin),
         entry.is_open_elsewhere,
         entry.id})
        .exec();
    sql(sum_up, {entry.id}).exec();
}

std::int64_t next_run_id(Statements& sql) {
    auto& row = sql("SELECT 1 + max((SELECT ifnull(max(id), 0) FROM runs), "
                    "(SELECT ifnull(max(seq), 0) FROM sqlite_sequence WHERE name = 'runs'))");
    row.executeStep();
    return row.getColumn(0).getInt64();
}

void write_run(Statements& sql, const RunDraft& run, std::size_t first_part) {
    sql("INSERT INTO runs (id, identity, mode, seed, replay_head, head_checksum, parts, form) "
        "VALUES (?1, ?2, '', 0, ?3, checksum(?1, ?3), ?4, ?5) ON CONFLICT (id) DO UPDATE SET "
        "replay_head = ?3, head_checksum = excluded.head_checksum, parts = ?4, form = ?5",
        {run.entry.id, run.entry.identity, run.replay_head, std::ssize(run.replay_parts),
         run.packed.empty() ? whole_form : packed_form})
        .exec();
    write_entry(sql, run.entry);
    write_parts(sql, run, first_part);
    if (run.race && first_part == 0) {
        write_race(sql, run.entry.id, *run.race);
    }
}

} // namespace hopstone
