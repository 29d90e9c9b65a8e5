#include "game/records/store.hpp"

#include "game/modes/mode.hpp"
#include "game/records/schema.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/Transaction.h>

namespace hopstone {
namespace {

using SQLite::Database;
using SQLite::Statement;

constexpr Millis timing_bin = 10;
constexpr Millis widest_timing = 300;

/// Values are always bound, never spliced into the text.
template <typename... Values> Statement query(Database& database, const std::string& sql, const Values&... values) {
    Statement statement(database, sql);
    [[maybe_unused]] int index = 0;
    (statement.bind(++index, values), ...);
    return statement;
}

std::string text_of(const Table& table) {
    return std::string(table.name);
}

std::int64_t signed_of(std::uint64_t number) {
    return static_cast<std::int64_t>(number);
}

RunEntry entry_from(Statement& row) {
    const auto whole = [&](const char* column) { return row.getColumn(column).getInt(); };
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
            .finished = whole("finished") != 0};
}

/// The runs that a query on `runs` gives.
template <typename... Values> std::vector<RunEntry> entries(StoreFile& file, const char* sql, const Values&... values) {
    std::vector<RunEntry> found;
    file.use([&](Database& database) {
        found.clear();
        for (Statement rows = query(database, sql, values...); rows.executeStep();) {
            found.push_back(entry_from(rows));
        }
    });
    return found;
}

/// The first of them, with its replay.
template <typename... Values>
std::optional<RunDraft> first_draft(StoreFile& file, const char* sql, const Values&... values) {
    std::optional<RunDraft> draft;
    file.use([&](Database& database) {
        draft.reset();
        Statement row = query(database, sql, values...);
        if (!row.executeStep()) {
            return;
        }
        RunDraft found{entry_from(row), row.getColumn("replay_head").getString()};
        Statement parts =
            query(database, "SELECT text FROM replay_parts WHERE run = ? ORDER BY number", found.entry.id);
        while (parts.executeStep()) {
            found.replay_parts.push_back(parts.getColumn(0).getString());
        }
        found.parts_saved = found.replay_parts.size();
        draft = std::move(found);
    });
    return draft;
}

/// Returns the run's id.
std::int64_t write_run(Database& database, const RunDraft& draft) {
    const RunEntry& entry = draft.entry;
    std::int64_t id = entry.id;
    std::size_t saved = draft.parts_saved;
    // The row is someone else's if another copy continued the run, and gone if a backup was restored.
    const bool has_row = query(database, "SELECT 1 FROM runs WHERE id = ? AND seed = ? AND parts = ?", id,
                               signed_of(entry.seed), signed_of(saved))
                             .executeStep();
    if (!has_row) {
        if (draft.displaces_unfinished) {
            database.exec("UPDATE runs SET finished = 1 WHERE NOT finished");
        }
        query(database, "INSERT INTO runs (mode, rules, seed) VALUES (?, ?, ?)", text_of(entry.table), entry.rules,
              signed_of(entry.seed))
            .exec();
        id = database.getLastInsertRowid();
        saved = 0;
    }
    for (; saved < draft.replay_parts.size(); ++saved) {
        query(database, "INSERT INTO replay_parts VALUES (?, ?, ?)", id, signed_of(saved), draft.replay_parts[saved])
            .exec();
    }
    const Score& score = entry.score;
    query(database,
          "UPDATE runs SET mode = ?, course = ?, name = ?, score = ?, jumps = ?, landings = ?, perfects = ?, "
          "longest_streak = ?, platform = ?, played_at = ?, day = ?, finished = ?, parts = ?, replay_head = ? "
          "WHERE id = ?",
          text_of(entry.table), entry.course, entry.name, score.points, score.jumps, score.landings, score.perfects,
          score.longest_streak, entry.platform, entry.played_at, entry.day, entry.finished ? 1 : 0, signed_of(saved),
          draft.replay_head, id)
        .exec();
    return id;
}

Statistics read_statistics(Database& database, const Ranking& ranking) {
    const std::string table = text_of(ranking.table);
    Statistics found;
    Statement totals = query(database, "SELECT * FROM totals WHERE mode = ? AND rules = ?", table, ranking.rules);
    if (totals.executeStep()) {
        found.runs = totals.getColumn("runs").getInt64();
        found.points = totals.getColumn("points").getInt64();
        found.jumps = totals.getColumn("jumps").getInt64();
        found.landings = totals.getColumn("landings").getInt64();
        found.perfects = totals.getColumn("perfects").getInt64();
        found.longest_streak = totals.getColumn("longest_streak").getInt();
        found.furthest = totals.getColumn("furthest").getInt();
    }
    Statement recent = query(database,
                             "SELECT score FROM runs WHERE finished AND mode = ? AND rules = ? "
                             "ORDER BY played_at DESC, id DESC LIMIT ?",
                             table, ranking.rules, signed_of(Store::recent_runs));
    while (recent.executeStep()) {
        found.recent_scores.insert(found.recent_scores.begin(), recent.getColumn(0).getInt());
    }
    Statement timing =
        query(database, "SELECT error_ms, count FROM timing WHERE mode = ? AND rules = ?", table, ranking.rules);
    while (timing.executeStep()) {
        found.timing[timing.getColumn(0).getInt()] = timing.getColumn(1).getInt64();
    }
    return found;
}

} // namespace

bool Store::save(RunDraft& draft) {
    std::int64_t id = 0;
    const bool written = file_.use([&](Database& database) {
        SQLite::Transaction transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
        id = write_run(database, draft);
        transaction.commit();
    });
    if (!written) {
        return false;
    }
    draft.entry.id = id;
    draft.parts_saved = draft.replay_parts.size();
    return file_.on_disk();
}

std::vector<RunEntry> Store::top(const Ranking& ranking, std::int64_t limit) {
    return entries(file_,
                   "SELECT * FROM runs WHERE finished AND mode = ? AND rules = ? ORDER BY score DESC, id LIMIT ?",
                   text_of(ranking.table), ranking.rules, limit);
}

std::vector<RunEntry> Store::top_under_any_rules(const Table& table, std::int64_t limit) {
    return entries(file_, "SELECT * FROM runs WHERE finished AND mode = ? ORDER BY score DESC, id LIMIT ?",
                   text_of(table), limit);
}

std::vector<RunEntry> Store::top_between(const Ranking& ranking, Day first, Day last, std::int64_t limit) {
    // The best of each day come straight off an index; a range of days would sort all its runs.
    std::vector<RunEntry> best;
    for (Day day = first; day <= last; ++day) {
        const auto of_day =
            entries(file_,
                    "SELECT * FROM runs INDEXED BY runs_by_day "
                    "WHERE finished AND mode = ? AND rules = ? AND day = ? ORDER BY score DESC, id LIMIT ?",
                    text_of(ranking.table), ranking.rules, day, limit);
        best.insert(best.end(), of_day.begin(), of_day.end());
    }
    std::stable_sort(best.begin(), best.end(),
                     [](const RunEntry& a, const RunEntry& b) { return a.score.points > b.score.points; });
    best.resize(std::min(best.size(), static_cast<std::size_t>(limit)));
    return best;
}

Statistics Store::statistics(const Ranking& ranking) {
    Statistics found;
    file_.use([&](Database& database) { found = read_statistics(database, ranking); });
    const auto best = top(ranking, 1);
    found.best = best.empty() ? 0 : best.front().score.points;
    return found;
}

std::optional<RunDraft> Store::load(std::int64_t id) {
    return first_draft(file_, "SELECT * FROM runs WHERE id = ?", id);
}

std::optional<RunDraft> Store::unfinished() {
    return first_draft(file_, "SELECT * FROM runs WHERE NOT finished ORDER BY played_at DESC LIMIT 1");
}

std::optional<RunDraft> Store::best_on_seed(std::uint64_t seed, int rules) {
    std::optional<RunEntry> best;
    for (const RunEntry& run : entries(file_,
                                       "SELECT *, max(score) FROM runs INDEXED BY runs_by_seed "
                                       "WHERE finished AND seed = ? AND rules = ? GROUP BY mode",
                                       signed_of(seed), rules)) {
        const bool better = !best || run.score.points > best->score.points;
        if (run.table.unit == Unit::points && better) {
            best = run;
        }
    }
    return best ? load(best->id) : std::nullopt;
}

std::optional<int> Store::best_strokes(const std::string& course) {
    const auto best = entries(file_, "SELECT * FROM runs WHERE finished AND course = ? ORDER BY jumps LIMIT 1", course);
    return best.empty() ? std::nullopt : std::optional(best.front().score.jumps);
}

int Store::daily_streak(Day today) {
    const auto played = [this](Day day) {
        // A run begun before midnight may end on the day after.
        return !entries(
                    file_,
                    "SELECT * FROM runs INDEXED BY runs_by_seed WHERE finished AND seed = ? AND day - ? IN (0, 1) LIMIT 1",
                    signed_of(daily_seed(day)), day)
                    .empty();
    };
    int streak = 0;
    for (Day day = played(today) ? today : today - 1; played(day); --day) {
        ++streak;
    }
    return streak;
}

void Store::count_release(const Ranking& ranking, Millis error) {
    const Millis from_earliest = std::clamp(error, -widest_timing, widest_timing) + widest_timing;
    const Millis bin = (from_earliest + timing_bin / 2) / timing_bin * timing_bin - widest_timing;
    file_.use([&](Database& database) {
        query(database, "INSERT INTO timing VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET count = count + 1",
              text_of(ranking.table), ranking.rules, bin)
            .exec();
    });
}

void Store::name_unnamed_runs(const std::string& name) {
    file_.use([&](Database& database) { query(database, "UPDATE runs SET name = ? WHERE name = ''", name).exec(); });
}

std::set<std::string, std::less<>> Store::hints_seen() {
    std::set<std::string, std::less<>> names;
    file_.use([&](Database& database) {
        for (Statement rows = query(database, "SELECT name FROM hints_seen"); rows.executeStep();) {
            names.insert(rows.getColumn(0).getString());
        }
    });
    return names;
}

void Store::note_hint(const std::string& name) {
    file_.use([&](Database& database) { query(database, "INSERT OR IGNORE INTO hints_seen VALUES (?)", name).exec(); });
}

} // namespace hopstone
