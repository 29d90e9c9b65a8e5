#include "game/records/store.hpp"

#include "engine/core/error.hpp"
#include "game/modes/player_name.hpp"
#include "game/modes/replay_file.hpp"
#include "game/records/schema.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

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

std::string text_of(Mode mode) {
    return std::string(name_of(mode));
}

std::int64_t signed_of(std::uint64_t number) {
    return static_cast<std::int64_t>(number);
}

RunEntry entry_from(Statement& row) {
    const auto whole = [&](const char* column) { return row.getColumn(column).getInt(); };
    return {.id = row.getColumn("id").getInt64(),
            .mode = mode_named(row.getColumn("mode").getString()).value_or(Mode::endless),
            .seed = static_cast<std::uint64_t>(row.getColumn("seed").getInt64()),
            .course = row.getColumn("course").getString(),
            .name = row.getColumn("name").getString(),
            .score = {whole("score"), whole("jumps"), whole("landings"), whole("perfects"), 0, whole("longest_streak")},
            .platform = whole("platform"),
            .played_at = row.getColumn("played_at").getInt64(),
            .day = whole("day"),
            .finished = whole("finished") != 0};
}

void append_entries(Statement rows, std::vector<RunEntry>& entries) {
    while (rows.executeStep()) {
        entries.push_back(entry_from(rows));
    }
}

/// Returns the run's id.
std::int64_t write_run(Database& database, const RunDraft& draft) {
    const RunEntry& entry = draft.entry;
    std::int64_t id = entry.id;
    std::size_t saved = draft.parts_saved;
    // The row is someone else's if another copy continued the run, and gone if a backup was restored.
    if (!query(database, "SELECT 1 FROM runs WHERE id = ? AND seed = ? AND parts = ?", id, signed_of(entry.seed),
               signed_of(saved))
             .executeStep()) {
        if (!is_dodge(entry.mode) && entry.mode != Mode::courses) {
            database.exec("UPDATE runs SET finished = 1 WHERE NOT finished");
        }
        query(database, "INSERT INTO runs (mode, seed) VALUES (?, ?)", text_of(entry.mode), signed_of(entry.seed))
            .exec();
        id = database.getLastInsertRowid();
        saved = 0;
    }
    for (; saved < draft.replay_parts.size(); ++saved) {
        query(database, "INSERT INTO replay_parts VALUES (?, ?, ?)", id, signed_of(saved), draft.replay_parts[saved])
            .exec();
    }
    const Score& score = entry.score;
    query(
        database,
        "UPDATE runs SET mode = ?, course = ?, name = ?, score = ?, jumps = ?, landings = ?, perfects = ?, longest_streak = ?, "
        "platform = ?, played_at = ?, day = ?, finished = ?, parts = ?, replay_head = ? WHERE id = ?",
        text_of(entry.mode), entry.course, entry.name, score.points, score.jumps, score.landings, score.perfects,
        score.longest_streak, entry.platform, entry.played_at, entry.day, entry.finished ? 1 : 0, signed_of(saved),
        draft.replay_head, id)
        .exec();
    for (const Millis error : draft.timing_errors) {
        const Millis bin = (std::clamp(error, -widest_timing, widest_timing) + widest_timing + timing_bin / 2) /
                               timing_bin * timing_bin -
                           widest_timing;
        query(database, "INSERT INTO timing VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET count = count + 1",
              text_of(entry.mode), bin)
            .exec();
    }
    return id;
}

} // namespace

Replay RunDraft::replay() const {
    const std::string source = "run " + std::to_string(entry.id);
    if (replay_head.empty()) {
        throw engine::BadInput(source + " is of a designed course, and has no replay");
    }
    std::string text = replay_head;
    for (const std::string& part : replay_parts) {
        text += part;
    }
    Replay whole = parse_replay(text.append(replay_foot), source);
    whole.name = clean_name(entry.name);
    return whole;
}

bool Store::save(RunDraft& draft) {
    std::int64_t id = 0;
    if (!file_.use([&](Database& database) { in_transaction(database, [&] { id = write_run(database, draft); }); })) {
        return false;
    }
    draft.entry.id = id;
    draft.parts_saved = draft.replay_parts.size();
    draft.timing_errors.clear();
    return file_.on_disk();
}

std::vector<RunEntry> Store::top(Mode mode, std::int64_t limit) {
    std::vector<RunEntry> entries;
    file_.use([&](Database& database) {
        entries.clear();
        append_entries(query(database, "SELECT * FROM runs WHERE finished AND mode = ? ORDER BY score DESC, id LIMIT ?",
                             text_of(mode), limit),
                       entries);
    });
    return entries;
}

std::vector<RunEntry> Store::top_between(Mode mode, Day first, Day last, std::int64_t limit) {
    std::vector<RunEntry> entries;
    file_.use([&](Database& database) {
        // The best of each day come straight off an index; a range of days would sort all its runs.
        entries.clear();
        for (Day day = first; day <= last; ++day) {
            append_entries(
                query(
                    database,
                    "SELECT * FROM runs INDEXED BY runs_by_day WHERE finished AND mode = ? AND day = ? ORDER BY score DESC, id LIMIT ?",
                    text_of(mode), day, limit),
                entries);
        }
    });
    std::stable_sort(entries.begin(), entries.end(),
                     [](const RunEntry& a, const RunEntry& b) { return a.score.points > b.score.points; });
    entries.resize(std::min(entries.size(), static_cast<std::size_t>(limit)));
    return entries;
}

Statistics Store::statistics(Mode mode) {
    Statistics found;
    file_.use([&](Database& database) {
        found = {};
        Statement totals =
            query(database,
                  "SELECT runs, points, jumps, landings, perfects, longest_streak, furthest FROM totals WHERE mode = ?",
                  text_of(mode));
        if (totals.executeStep()) {
            const auto sum = [&](int column) { return totals.getColumn(column).getInt64(); };
            found = {sum(0), sum(1), sum(2), sum(3), sum(4), totals.getColumn(5).getInt(), totals.getColumn(6).getInt(),
                     0,      {},     {}};
        }
        Statement recent = query(
            database, "SELECT score FROM runs WHERE finished AND mode = ? ORDER BY played_at DESC, id DESC LIMIT ?",
            text_of(mode), signed_of(recent_runs));
        while (recent.executeStep()) {
            found.recent_scores.insert(found.recent_scores.begin(), recent.getColumn(0).getInt());
        }
        Statement timing = query(database, "SELECT error_ms, count FROM timing WHERE mode = ?", text_of(mode));
        while (timing.executeStep()) {
            found.timing[timing.getColumn(0).getInt()] = timing.getColumn(1).getInt64();
        }
    });
    const auto best = top(mode, 1);
    found.best = best.empty() ? 0 : best.front().score.points;
    return found;
}

std::optional<RunDraft> Store::load_first(const char* sql, std::int64_t value) {
    std::optional<RunDraft> draft;
    file_.use([&](Database& database) {
        draft.reset();
        Statement row = query(database, sql, value);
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

std::optional<RunDraft> Store::load(std::int64_t id) {
    return load_first("SELECT * FROM runs WHERE id = ?", id);
}

std::optional<RunDraft> Store::unfinished() {
    return load_first("SELECT * FROM runs WHERE NOT finished ORDER BY played_at DESC LIMIT ?", 1);
}

std::optional<RunDraft> Store::best_on_seed(std::uint64_t seed) {
    return load_first(
        "SELECT * FROM runs INDEXED BY runs_by_seed WHERE finished AND seed = ? AND mode IN ('endless', 'daily', 'assisted') ORDER BY score DESC, id LIMIT 1",
        signed_of(seed));
}

std::optional<int> Store::best_strokes(const std::string& course) {
    std::optional<int> strokes;
    file_.use([&](Database& database) {
        Statement row =
            query(database, "SELECT jumps FROM runs WHERE finished AND course = ? ORDER BY jumps LIMIT 1", course);
        strokes = row.executeStep() ? std::optional(row.getColumn(0).getInt()) : std::nullopt;
    });
    return strokes;
}

int Store::daily_streak(Day today) {
    int streak = 0;
    file_.use([&](Database& database) {
        const auto played = [&](Day day) {
            // A run begun before midnight may end on the day after.
            return query(
                       database,
                       "SELECT 1 FROM runs INDEXED BY runs_by_seed WHERE finished AND seed = ? AND day - ? IN (0, 1) LIMIT 1",
                       signed_of(daily_seed(day)), day)
                .executeStep();
        };
        streak = 0;
        for (Day day = played(today) ? today : today - 1; played(day); --day) {
            ++streak;
        }
    });
    return streak;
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
