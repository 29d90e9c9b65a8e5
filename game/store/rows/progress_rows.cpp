#include "game/store/rows/progress_rows.hpp"

#include "engine/core/error.hpp"
#include "game/store/rows/run_rows.hpp"
#include "game/store/sql/schema.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

namespace hopstone {
namespace {

/// A packed run has its deeds with it, where a whole one's replay must be read.
constexpr std::int64_t packed_runs_for_one_whole = 32;

Ledger read_ledger(SQLite::Database& database) {
    Ledger::Amounts amounts;
    for (auto row =
             query(database, fmt::format("SELECT name, amount, checksum IS {} AS sound FROM ledger", ledger_checksum));
         row.executeStep();) {
        require_sound(row, "a goal's count fails its checksum");
        amounts[row.getColumn(0).getString()] = row.getColumn(1).getInt64();
    }
    return Ledger(std::move(amounts));
}

void note_daily(const RunEntry& entry, Ledger& ledger) {
    const std::optional<Day> day = day_in_seed(entry.seed);
    const Ruleset* rules = ruleset_numbered(entry.rules);
    if (!day || rules == nullptr || daily_seed(*day, *rules) != entry.seed) {
        return;
    }
    // An assisted run does not say its mode, and one begun before midnight may end on the day after.
    const bool on_its_day = entry.day == *day || entry.day == *day + 1;
    if (entry.table != tables::daily && !(entry.table == tables::assisted && on_its_day)) {
        return;
    }
    if (daily_on(entry.seed, entry.rules)) {
        ledger.note(daily_entry(daily_tries_entry, *day), 1);
        ledger.note(daily_entry(daily_best_entry, *day), entry.score.points);
    } else {
        ledger.note(daily_entry(classic_daily_entry, *day), 1);
    }
}

/// A player's own course, whose id is its path, can be as easy as they like. Older releases counted those too, and
/// what was earned then stays.
bool counts_towards_goals(const RunEntry& course_run) {
    const bool is_shipped = course_run.course.find_first_of("/\\") == std::string::npos;
    return is_shipped || course_run.origin != RunOrigin::own;
}

Ledger deeds_of_jumps(const RunDraft& run) {
    const Ruleset* rules = ruleset_numbered(run.entry.rules);
    try {
        if (!run.packed.empty()) {
            return run.unpacked().deeds;
        }
        if (rules == nullptr || run.replay_parts.empty()) {
            return {};
        }
        const Replay replay = run.replay();
        const auto* log = std::get_if<JumpLog>(&replay.log);
        return log != nullptr ? deeds_in(*log, rules->tuning) : Ledger{};
    } catch (const engine::BadInput&) {
        return {};
    }
}

/// Takes the next runs off the list of the uncounted, and returns their deeds.
Ledger deeds_of_next_runs(Statements& sql, std::int64_t most, const KnownDeeds& known) {
    Ledger deeds;
    for (std::int64_t room = most * packed_runs_for_one_whole; room > 0;) {
        auto& next = sql("SELECT run FROM uncounted ORDER BY run LIMIT 1");
        if (!next.executeStep()) {
            break;
        }
        const std::int64_t id = next.getColumn(0).getInt64();
        const int deleted = sql("DELETE FROM uncounted WHERE run = ?", {id}).exec();
        if (deleted == 0) {
            throw_damage("its list of uncounted runs is out of order");
        }
        --room;
        for (const RunEntry& entry : read_entries(sql, "WHERE id = ? AND finished AND NOT open_elsewhere", {id})) {
            if (entry.identity == known.identity && entry.score.jumps == known.jumps) {
                deeds.merge(deeds_of({entry}));
                deeds.merge(known.of_jumps);
                continue;
            }
            const RunDraft run = read_draft(sql, entry);
            deeds.merge(deeds_of(run));
            room -= run.packed.empty() ? packed_runs_for_one_whole - 1 : 0;
        }
    }
    return deeds;
}

} // namespace

void require_sound(SQLite::Statement& row, const char* cause) {
    if (row.getColumn("sound").getInt() == 0) {
        throw_damage(cause);
    }
}

Ledger deeds_of(const RunDraft& run) {
    const RunEntry& entry = run.entry;
    Ledger ledger;
    if (entry.table.unit == Unit::stars) {
        ledger.note(std::string(course_stars_entry) + entry.course,
                    counts_towards_goals(entry) ? entry.score.points : 0);
        return ledger;
    }
    if (entry.table.unit == Unit::tenths_of_a_second) {
        ledger.note(Deed::dodge_seconds, entry.score.points / 10);
        return ledger;
    }
    if (entry.table == tables::drill) {
        ledger.note(Deed::drills, 1);
        ledger.note(Deed::drill_first_tries, entry.score.points);
        return ledger;
    }
    note_score(ledger, entry.score, entry.platform);
    note_daily(entry, ledger);
    ledger.merge(deeds_of_jumps(run));
    return ledger;
}

bool count_runs(SQLite::Database& database, std::int64_t most, const KnownDeeds& known) {
    const auto any_left = [&] { return has_row(database, "SELECT 1 FROM uncounted"); };
    if (!any_left() && read_fact(database, facts::recount) == 0) {
        return false;
    }
    in_transaction(database, [&](Statements& sql) {
        if (read_fact(database, facts::recount) != 0) {
            forget_ledger(database);
        }
        const Ledger before = read_ledger(database);
        Ledger after = before;
        after.merge(deeds_of_next_runs(sql, most, known));
        for (const auto& [name, amount] : after.amounts()) {
            if (amount != before[name]) {
                sql("INSERT OR REPLACE INTO ledger VALUES (?1, ?2, checksum(?1, ?2))", {name, amount}).exec();
            }
        }
    });
    return any_left();
}

void forget_ledger(SQLite::Database& database) {
    database.exec("DELETE FROM ledger; DELETE FROM uncounted;"
                  "INSERT INTO uncounted SELECT id FROM runs WHERE finished AND NOT open_elsewhere");
    write_fact(database, facts::recount, 0);
}

Achievements read_achievements(SQLite::Database& database) {
    Achievements found{read_ledger(database)};
    for (auto row = query(database, fmt::format("SELECT *, checksum IS {} AS sound FROM medals", medals_checksum));
         row.executeStep();) {
        require_sound(row, "a day's medals fail their checksum");
        found.medals[row.getColumn(0).getInt()] = {
            {row.getColumn(1).getInt(), row.getColumn(2).getInt(), row.getColumn(3).getInt()}};
    }
    for (auto row = query(database, "SELECT name FROM hints_seen"); row.executeStep();) {
        if (const std::string name = row.getColumn(0).getString(); name.starts_with(skipped_goal_prefix)) {
            found.skipped.insert(name.substr(skipped_goal_prefix.size()));
        }
    }
    return found;
}

void write_medals(SQLite::Database& database, Day day, const Medals& medals) {
    execute(database, "INSERT OR REPLACE INTO medals VALUES (?1, ?2, ?3, ?4, checksum(?1, ?2, ?3, ?4))",
            {day, medals.scores[0], medals.scores[1], medals.scores[2]});
}

void write_race(Statements& sql, std::int64_t run, const RaceEntry& race) {
    sql("INSERT INTO races VALUES (?1, ?2, ?3, ?4, checksum(?1, ?2, ?3, ?4), ?5) ON CONFLICT DO UPDATE SET rival = ?2, "
        "rival_score = ?3, challenge = ?4, checksum = excluded.checksum, removed_at = max(removed_at, ?5)",
        {run, race.rival, race.rival_score, race.challenge, race.removed_at})
        .exec();
}

std::optional<RaceEntry> read_race(Statements& sql, std::int64_t run) {
    static const std::string read =
        fmt::format("SELECT *, checksum IS {} AS sound FROM races WHERE run = ?", race_checksum);
    auto& row = sql(read, {run});
    if (!row.executeStep()) {
        return std::nullopt;
    }
    require_sound(row, "a race fails its checksum");
    return race_from(row);
}

RaceEntry race_from(SQLite::Statement& row) {
    return {row.getColumn("rival").getString(), row.getColumn("rival_score").getInt(),
            row.getColumn("challenge").getString(), row.getColumn("removed_at").getInt64()};
}

} // namespace hopstone
