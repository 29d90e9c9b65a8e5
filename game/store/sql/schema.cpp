#include "game/store/sql/schema.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/Transaction.h>
#include <array>

namespace hopstone {
namespace {

/// Each takes a store from one version to the next. A released one is never edited.
constexpr std::array<const char*, schema_version> migrations{R"sql(
CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    mode TEXT NOT NULL,
    seed INTEGER NOT NULL,
    course TEXT NOT NULL DEFAULT '',
    name TEXT NOT NULL DEFAULT '',
    score INTEGER NOT NULL DEFAULT 0,
    jumps INTEGER NOT NULL DEFAULT 0,
    landings INTEGER NOT NULL DEFAULT 0,
    perfects INTEGER NOT NULL DEFAULT 0,
    longest_streak INTEGER NOT NULL DEFAULT 0,
    platform INTEGER NOT NULL DEFAULT 0,
    played_at INTEGER NOT NULL DEFAULT 0,
    day INTEGER NOT NULL DEFAULT 0,
    finished INTEGER NOT NULL DEFAULT 0,
    parts INTEGER NOT NULL DEFAULT 0,
    replay_head TEXT NOT NULL DEFAULT ''
);
CREATE INDEX runs_by_score ON runs (mode, score DESC) WHERE finished;
CREATE INDEX runs_by_day ON runs (mode, day, score DESC) WHERE finished;
CREATE INDEX runs_by_time ON runs (mode, played_at) WHERE finished;
CREATE INDEX runs_by_seed ON runs (seed, score DESC) WHERE finished;
CREATE INDEX runs_by_course ON runs (course, jumps) WHERE finished;
CREATE INDEX runs_unfinished ON runs (played_at) WHERE NOT finished;

CREATE TABLE replay_parts (
    run INTEGER NOT NULL,
    number INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (run, number)
);

-- Kept up by the trigger, so that showing them costs the same however many runs there are.
CREATE TABLE totals (
    mode TEXT PRIMARY KEY,
    runs INTEGER NOT NULL,
    points INTEGER NOT NULL,
    jumps INTEGER NOT NULL,
    landings INTEGER NOT NULL,
    perfects INTEGER NOT NULL,
    longest_streak INTEGER NOT NULL,
    furthest INTEGER NOT NULL
);
CREATE TRIGGER keep_totals AFTER UPDATE OF finished ON runs BEGIN
    UPDATE totals SET runs = runs - 1, points = points - old.score, jumps = jumps - old.jumps,
        landings = landings - old.landings, perfects = perfects - old.perfects
    WHERE mode = old.mode AND old.finished;
    INSERT INTO totals
    SELECT new.mode, 1, new.score, new.jumps, new.landings, new.perfects, new.longest_streak, new.platform
    WHERE new.finished
    ON CONFLICT (mode) DO UPDATE SET runs = runs + 1, points = points + new.score, jumps = jumps + new.jumps,
        landings = landings + new.landings, perfects = perfects + new.perfects,
        longest_streak = max(longest_streak, new.longest_streak), furthest = max(furthest, new.platform);
END;

-- How many releases were how far from the middle of their window, to the nearest 10 ms.
CREATE TABLE timing (mode TEXT NOT NULL, error_ms INTEGER NOT NULL, count INTEGER NOT NULL, PRIMARY KEY (mode, error_ms));

CREATE TABLE hints_seen (name TEXT PRIMARY KEY);
)sql",
                                                             R"sql(
-- Each score names its rules, and is compared only with those under the same.
ALTER TABLE runs ADD COLUMN rules INTEGER NOT NULL DEFAULT 1;
DROP INDEX runs_by_score;
DROP INDEX runs_by_day;
DROP INDEX runs_by_time;
CREATE INDEX runs_by_score ON runs (mode, rules, score DESC) WHERE finished;
CREATE INDEX runs_by_day ON runs (mode, rules, day, score DESC) WHERE finished;
CREATE INDEX runs_by_time ON runs (mode, rules, played_at) WHERE finished;

DROP TRIGGER keep_totals;
ALTER TABLE totals RENAME TO old_totals;
CREATE TABLE totals (
    mode TEXT NOT NULL,
    rules INTEGER NOT NULL,
    runs INTEGER NOT NULL,
    points INTEGER NOT NULL,
    jumps INTEGER NOT NULL,
    landings INTEGER NOT NULL,
    perfects INTEGER NOT NULL,
    longest_streak INTEGER NOT NULL,
    furthest INTEGER NOT NULL,
    PRIMARY KEY (mode, rules)
);
INSERT INTO totals SELECT mode, 1, runs, points, jumps, landings, perfects, longest_streak, furthest FROM old_totals;
DROP TABLE old_totals;
CREATE TRIGGER keep_totals AFTER UPDATE OF finished ON runs BEGIN
    UPDATE totals SET runs = runs - 1, points = points - old.score, jumps = jumps - old.jumps,
        landings = landings - old.landings, perfects = perfects - old.perfects
    WHERE mode = old.mode AND rules = old.rules AND old.finished;
    INSERT INTO totals
    SELECT new.mode, new.rules, 1, new.score, new.jumps, new.landings, new.perfects, new.longest_streak, new.platform
    WHERE new.finished
    ON CONFLICT DO UPDATE SET runs = runs + 1, points = points + new.score, jumps = jumps + new.jumps,
        landings = landings + new.landings, perfects = perfects + new.perfects,
        longest_streak = max(longest_streak, new.longest_streak), furthest = max(furthest, new.platform);
END;

ALTER TABLE timing RENAME TO old_timing;
CREATE TABLE timing (
    mode TEXT NOT NULL,
    rules INTEGER NOT NULL,
    error_ms INTEGER NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (mode, rules, error_ms)
);
INSERT INTO timing SELECT mode, 1, error_ms, count FROM old_timing;
DROP TABLE old_timing;
)sql",
                                                             R"sql(
-- The step that an unfinished run had reached.
ALTER TABLE runs ADD COLUMN rest_step INTEGER NOT NULL DEFAULT 0;

ALTER TABLE runs ADD COLUMN checksum INTEGER NOT NULL DEFAULT 0;
ALTER TABLE runs ADD COLUMN head_checksum INTEGER NOT NULL DEFAULT 0;
ALTER TABLE replay_parts ADD COLUMN checksum INTEGER NOT NULL DEFAULT 0;
UPDATE runs SET head_checksum = checksum(id, replay_head),
    checksum = checksum(id, mode, rules, seed, course, name, score, jumps, landings, perfects, longest_streak, platform,
                        played_at, day, finished, parts, rest_step);
UPDATE replay_parts SET checksum = checksum(run, number, text);

DELETE FROM totals;
INSERT INTO totals
    SELECT mode, rules, count(*), sum(score), sum(jumps), sum(landings), sum(perfects), max(longest_streak), max(platform)
    FROM runs WHERE finished GROUP BY mode, rules;
)sql",
                                                             R"sql(
-- What the finished runs have done towards the goals, but for those that are still to be counted.
CREATE TABLE ledger (name TEXT PRIMARY KEY, amount INTEGER NOT NULL, checksum INTEGER NOT NULL);
CREATE TABLE uncounted (run INTEGER PRIMARY KEY);
INSERT INTO uncounted SELECT id FROM runs WHERE finished;
CREATE TRIGGER note_uncounted AFTER UPDATE OF finished ON runs WHEN new.finished AND NOT old.finished BEGIN
    INSERT OR IGNORE INTO uncounted VALUES (new.id);
END;

-- Kept only because they take a second to work out.
CREATE TABLE medals (
    day INTEGER PRIMARY KEY,
    bronze INTEGER NOT NULL,
    silver INTEGER NOT NULL,
    gold INTEGER NOT NULL,
    checksum INTEGER NOT NULL
);

CREATE TABLE races (
    run INTEGER PRIMARY KEY,
    rival TEXT NOT NULL,
    rival_score INTEGER NOT NULL,
    challenge TEXT NOT NULL,
    checksum INTEGER NOT NULL
);
)sql",
                                                             R"sql(
    -- The board that runs are kept for, if there is one, and the runs that it has yet to take.
    CREATE TABLE addressee (site TEXT PRIMARY KEY);
    CREATE TABLE outbox (run INTEGER PRIMARY KEY, chosen INTEGER NOT NULL);
)sql",
                                                             R"sql(
-- Whether its seed was picked, and whether it came unfinished from another store.
ALTER TABLE runs ADD COLUMN chosen INTEGER NOT NULL DEFAULT 0;
ALTER TABLE runs ADD COLUMN open_elsewhere INTEGER NOT NULL DEFAULT 0;
ALTER TABLE races ADD COLUMN removed_at INTEGER NOT NULL DEFAULT 0;

-- A run is the same in every store that holds it. An old run's identity is made from its result, so that each
-- store gives it the same one. A course's seed is left out, since the first release did not keep it.
ALTER TABLE runs ADD COLUMN identity INTEGER NOT NULL DEFAULT 0;
ALTER TABLE runs ADD COLUMN origin INTEGER NOT NULL DEFAULT 0;
UPDATE runs SET origin = iif(finished, 1, 2), identity = checksum(result, twin) FROM (
    SELECT id AS run, result, row_number() OVER (PARTITION BY result ORDER BY id) AS twin FROM (
        SELECT id, checksum(mode, rules, iif(course = '', seed, course), played_at, score, jumps) AS result FROM runs))
    WHERE id = run;
CREATE UNIQUE INDEX runs_by_identity ON runs (identity);
CREATE INDEX runs_begun_in_old_store ON runs (seed) WHERE origin = 2;
DROP INDEX runs_by_course;

-- A finished run's inputs take the place of its replay.
ALTER TABLE runs ADD COLUMN form INTEGER NOT NULL DEFAULT 0;
CREATE TABLE packed_runs (run INTEGER PRIMARY KEY, bytes BLOB NOT NULL, checksum INTEGER NOT NULL);
CREATE INDEX runs_to_pack ON runs (id) WHERE finished AND form = 0 AND parts > 0;

-- A damaged row keeps its old checksum, and so goes on failing.
UPDATE runs SET checksum = checksum(id, mode, rules, seed, course, name, score, jumps, landings, perfects,
        longest_streak, platform, played_at, day, finished, parts, rest_step, chosen, open_elsewhere, identity, origin, form)
    WHERE checksum IS checksum(id, mode, rules, seed, course, name, score, jumps, landings, perfects, longest_streak,
        platform, played_at, day, finished, parts, rest_step);

CREATE TABLE facts (name TEXT PRIMARY KEY, value INTEGER NOT NULL);
INSERT INTO facts VALUES ('id', random());
INSERT INTO facts SELECT 'owes_released_copy', 1 FROM runs LIMIT 1;

-- The runs in the order of their last change, which is how a backup finds what it lacks.
CREATE TABLE revisions (revision INTEGER PRIMARY KEY, run INTEGER NOT NULL UNIQUE);
INSERT INTO revisions SELECT NULL, id FROM runs ORDER BY id;
CREATE TRIGGER revise_new_run AFTER INSERT ON runs BEGIN
    INSERT INTO revisions VALUES ((SELECT ifnull(max(revision), 0) + 1 FROM revisions), new.id)
    ON CONFLICT DO UPDATE SET revision = excluded.revision;
END;
CREATE TRIGGER revise_run AFTER UPDATE OF checksum ON runs BEGIN
    UPDATE revisions SET revision = (SELECT max(revision) + 1 FROM revisions) WHERE run = new.id;
END;
CREATE TRIGGER revise_race AFTER UPDATE ON races BEGIN
    UPDATE revisions SET revision = (SELECT max(revision) + 1 FROM revisions) WHERE run = new.run;
END;

-- A copy takes a finished run in one step, and a merge may put a run's later self in its place.
CREATE TRIGGER total_new_run AFTER INSERT ON runs WHEN new.finished BEGIN
    INSERT INTO totals
    VALUES (new.mode, new.rules, 1, new.score, new.jumps, new.landings, new.perfects, new.longest_streak, new.platform)
    ON CONFLICT DO UPDATE SET runs = runs + 1, points = points + new.score, jumps = jumps + new.jumps,
        landings = landings + new.landings, perfects = perfects + new.perfects,
        longest_streak = max(longest_streak, new.longest_streak), furthest = max(furthest, new.platform);
    INSERT INTO uncounted SELECT new.id WHERE NOT new.open_elsewhere ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER lower_bests AFTER UPDATE OF finished ON runs WHEN old.finished AND (NOT new.finished OR
        new.mode != old.mode OR new.rules != old.rules OR new.longest_streak < old.longest_streak OR
        new.platform < old.platform) BEGIN
    UPDATE totals SET (longest_streak, furthest) = (SELECT ifnull(max(longest_streak), 0), ifnull(max(platform), 0)
        FROM runs WHERE finished AND mode = old.mode AND rules = old.rules)
    WHERE mode = old.mode AND rules = old.rules;
END;

-- A run counts towards the goals once it has ended in the store that played it.
DROP TRIGGER note_uncounted;
CREATE TRIGGER note_uncounted AFTER UPDATE OF finished ON runs
        WHEN new.finished AND NOT new.open_elsewhere AND (NOT old.finished OR old.open_elsewhere) BEGIN
    INSERT INTO uncounted VALUES (new.id) ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER note_recount AFTER UPDATE OF finished ON runs WHEN old.finished AND NOT old.open_elsewhere AND
        (NOT new.finished OR new.open_elsewhere OR (new.mode, new.score, new.jumps, new.day) != (old.mode, old.score, old.jumps, old.day)) BEGIN
    INSERT INTO facts VALUES ('recount', 1) ON CONFLICT DO NOTHING;
END;

-- A run waits for one player on one board. Store 5 did not know who, so the player is 0 until board.toml is read.
ALTER TABLE outbox RENAME TO old_outbox;
CREATE TABLE outbox (
    run INTEGER NOT NULL,
    chosen INTEGER NOT NULL,
    site TEXT NOT NULL,
    player INTEGER NOT NULL,
    begun_on INTEGER NOT NULL,
    UNIQUE (run, site)
);
INSERT INTO outbox SELECT run, old_outbox.chosen, site, 0, day
    FROM old_outbox CROSS JOIN runs ON runs.id = run CROSS JOIN addressee;
DROP TABLE old_outbox;

-- The addressees now include each board that this store has left, with the last run that had been played by then.
ALTER TABLE addressee ADD COLUMN player INTEGER NOT NULL DEFAULT 0;
ALTER TABLE addressee ADD COLUMN has_left INTEGER NOT NULL DEFAULT 0;
ALTER TABLE addressee ADD COLUMN last_run INTEGER NOT NULL DEFAULT 0;
)sql"};

} // namespace

int version_of(SQLite::Database& database) {
    return database.execAndGet("PRAGMA user_version").getInt();
}

std::int64_t read_fact(SQLite::Database& database, std::string_view name) {
    auto row = query(database, "SELECT value FROM facts WHERE name = ?", {name});
    return row.executeStep() ? row.getColumn(0).getInt64() : 0;
}

void write_fact(SQLite::Database& database, std::string_view name, std::int64_t value) {
    if (value == 0) {
        execute(database, "DELETE FROM facts WHERE name = ?", {name});
    } else {
        execute(database, "INSERT OR REPLACE INTO facts VALUES (?, ?)", {name, value});
    }
}

void migrate(SQLite::Database& database, int version) {
    if (version_of(database) >= version) {
        return;
    }
    SQLite::Transaction transaction = begin_write(database);
    // The version is read again under the lock, in case another copy of the game got there first.
    for (int next = version_of(database); next < version; ++next) {
        database.exec(migrations.at(static_cast<std::size_t>(next)));
        database.exec("PRAGMA user_version = " + std::to_string(next + 1));
    }
    transaction.commit();
}

} // namespace hopstone
