#include "game/records/run_rows.hpp"

#include "game/modes/mode.hpp"
#include "game/records/progress_rows.hpp"
#include "game/records/schema.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

namespace hopstone {

namespace {

RunEntry entry_from(SQLite::Statement& row) {
    const auto whole = [&](const char* column) { return row.getColumn(column).getInt(); };
    if (whole("sound") == 0) {
        throw_damage("a run fails its checksum");
    }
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
            .is_seed_chosen = whole("chosen") != 0};
}

} // namespace

std::vector<RunEntry> read_entries(SQLite::Database& database, const std::string& rest,
                                   std::initializer_list<SqlValue> values) {
    std::vector<RunEntry> found;
    const std::string sql = fmt::format("SELECT *, checksum IS {} AS sound FROM runs {}", run_checksum, rest);
    for (auto rows = query(database, sql, values); rows.executeStep();) {
        found.push_back(entry_from(rows));
    }
    return found;
}

RunDraft read_draft(SQLite::Database& database, const RunEntry& entry) {
    auto head =
        query(database,
              fmt::format("SELECT replay_head, parts FROM runs WHERE id = ? AND head_checksum IS {}", head_checksum),
              {entry.id});
    if (!head.executeStep()) {
        throw_damage("a replay fails its checksum");
    }
    RunDraft draft{entry, head.getColumn(0).getString()};
    auto parts = query(
        database,
        fmt::format("SELECT text FROM replay_parts WHERE run = ? AND checksum IS {} ORDER BY number", part_checksum),
        {entry.id});
    while (parts.executeStep()) {
        draft.replay_parts.push_back(parts.getColumn(0).getString());
    }
    if (std::ssize(draft.replay_parts) != head.getColumn(1).getInt64()) {
        throw_damage("a replay has lost a part");
    }
    draft.parts_saved = draft.replay_parts.size();
    draft.race = read_race(database, entry.id);
    return draft;
}

void write_entry(SQLite::Database& database, const RunEntry& entry) {
    const Score& score = entry.score;
    query(database,
          "UPDATE runs SET mode = ?, rules = ?, seed = ?, course = ?, name = ?, score = ?, jumps = ?, landings = ?, "
          "perfects = ?, longest_streak = ?, platform = ?, played_at = ?, day = ?, finished = ?, rest_step = ?, "
          "chosen = ? "
          "WHERE id = ?",
          {entry.table.name, entry.rules, static_cast<std::int64_t>(entry.seed), entry.course, entry.name, score.points,
           score.jumps, score.landings, score.perfects, score.longest_streak, entry.platform, entry.played_at,
           entry.day, entry.finished ? 1 : 0, entry.rest_step, entry.is_seed_chosen ? 1 : 0, entry.id})
        .exec();
    query(database, fmt::format("UPDATE runs SET checksum = {} WHERE id = ?", run_checksum), {entry.id}).exec();
}

std::int64_t add_run(SQLite::Database& database) {
    database.exec("INSERT INTO runs (mode, seed) VALUES ('', 0)");
    return database.getLastInsertRowid();
}

void write_replay(SQLite::Database& database, std::int64_t id, const RunDraft& draft, std::size_t first_part) {
    const std::string add_part =
        fmt::format("INSERT OR REPLACE INTO replay_parts SELECT *, {} FROM (SELECT ? AS run, ? AS number, ? AS text)",
                    part_checksum);
    for (std::size_t number = first_part; number < draft.replay_parts.size(); ++number) {
        query(database, add_part, {id, static_cast<std::int64_t>(number), draft.replay_parts[number]}).exec();
    }
    query(database, "UPDATE runs SET replay_head = ?, parts = ? WHERE id = ?",
          {draft.replay_head, std::ssize(draft.replay_parts), id})
        .exec();
    query(database, fmt::format("UPDATE runs SET head_checksum = {} WHERE id = ?", head_checksum), {id}).exec();
}

} // namespace hopstone
