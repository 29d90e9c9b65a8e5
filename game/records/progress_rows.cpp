#include "game/records/progress_rows.hpp"

#include "engine/core/error.hpp"
#include "game/records/run_rows.hpp"
#include "game/records/schema.hpp"
#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

namespace hopstone {

namespace {

void require_sound(SQLite::Statement& row, const char* cause) {
    if (row.getColumn("sound").getInt() == 0) {
        throw_damage(cause);
    }
}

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

} // namespace

Ledger deeds_of(const RunDraft& run) {
    const RunEntry& entry = run.entry;
    Ledger ledger;
    if (entry.table.unit == Unit::stars) {
        ledger.note(std::string(course_stars_entry) + entry.course, entry.score.points);
        return ledger;
    }
    if (entry.table.unit == Unit::tenths_of_a_second) {
        ledger.note(Deed::dodge_seconds, entry.score.points / 10);
        return ledger;
    }
    ledger.note(Deed::platform, entry.platform);
    ledger.note(Deed::score, entry.score.points);
    ledger.note(Deed::streak, entry.score.longest_streak);
    ledger.note(Deed::perfects, entry.score.perfects);
    note_daily(entry, ledger);
    const Ruleset* rules = ruleset_numbered(entry.rules);
    if (rules == nullptr || run.replay_parts.empty()) {
        return ledger;
    }
    try {
        const Replay replay = run.replay();
        if (const auto* log = std::get_if<JumpLog>(&replay.log)) {
            ledger.merge(deeds_in(*log, rules->tuning));
        }
    } catch (const engine::BadInput&) {
        return ledger;
    }
    return ledger;
}

bool count_runs(SQLite::Database& database, std::int64_t most) {
    const auto any_left = [&] { return query(database, "SELECT 1 FROM uncounted").executeStep(); };
    if (!any_left()) {
        return false;
    }
    SQLite::Transaction transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
    const Ledger before = read_ledger(database);
    Ledger after = before;
    const std::string batch = "(SELECT run FROM uncounted ORDER BY run LIMIT ?)";
    for (const RunEntry& entry : read_entries(database, "WHERE finished AND id IN " + batch, {most})) {
        after.merge(deeds_of(read_draft(database, entry)));
    }
    query(database, "DELETE FROM uncounted WHERE run IN " + batch, {most}).exec();
    for (const auto& [name, amount] : after.amounts()) {
        if (amount != before[name]) {
            query(database, "INSERT OR REPLACE INTO ledger VALUES (?1, ?2, checksum(?1, ?2))", {name, amount}).exec();
        }
    }
    transaction.commit();
    return any_left();
}

void forget_ledger(SQLite::Database& database) {
    database.exec(
        "DELETE FROM ledger; DELETE FROM uncounted; INSERT INTO uncounted SELECT id FROM runs WHERE finished");
}

Achievements read_achievements(SQLite::Database& database) {
    Achievements found{read_ledger(database)};
    for (auto row = query(database, fmt::format("SELECT *, checksum IS {} AS sound FROM medals", medals_checksum));
         row.executeStep();) {
        require_sound(row, "a day's medals fail their checksum");
        found.medals[row.getColumn(0).getInt()] = {
            {row.getColumn(1).getInt(), row.getColumn(2).getInt(), row.getColumn(3).getInt()}};
    }
    return found;
}

void write_medals(SQLite::Database& database, Day day, const Medals& medals) {
    query(database, "INSERT OR REPLACE INTO medals VALUES (?1, ?2, ?3, ?4, checksum(?1, ?2, ?3, ?4))",
          {day, medals.scores[0], medals.scores[1], medals.scores[2]})
        .exec();
}

void write_race(SQLite::Database& database, std::int64_t run, const RaceEntry& race) {
    query(database, "INSERT OR REPLACE INTO races VALUES (?1, ?2, ?3, ?4, checksum(?1, ?2, ?3, ?4), 0)",
          {run, race.rival, race.rival_score, race.challenge})
        .exec();
}

std::optional<RaceEntry> read_race(SQLite::Database& database, std::int64_t run) {
    auto row = query(database, fmt::format("SELECT *, checksum IS {} AS sound FROM races WHERE run = ?", race_checksum),
                     {run});
    if (!row.executeStep()) {
        return std::nullopt;
    }
    require_sound(row, "a race fails its checksum");
    return RaceEntry{row.getColumn("rival").getString(), row.getColumn("rival_score").getInt(),
                     row.getColumn("challenge").getString()};
}

std::vector<RivalTally> read_rivals(SQLite::Database& database, std::int64_t most) {
    // Beside max(), SQLite takes a bare column from the row that has the maximum.
    const std::string sql = fmt::format(
        "SELECT rival, sum(score > rival_score), sum(score < rival_score), sum(score = rival_score), challenge, max(run) AS latest, "
        "sum(sound) = count(*) AS sound FROM (SELECT *, checksum IS {} AS sound FROM races WHERE NOT removed_at) "
        "JOIN runs ON id = run "
        "WHERE finished GROUP BY rival ORDER BY latest DESC LIMIT ?",
        race_checksum);
    std::vector<RivalTally> rivals;
    for (auto row = query(database, sql, {most}); row.executeStep();) {
        require_sound(row, "a race fails its checksum");
        rivals.push_back({.name = row.getColumn(0).getString(),
                          .won = row.getColumn(1).getInt(),
                          .lost = row.getColumn(2).getInt(),
                          .tied = row.getColumn(3).getInt(),
                          .challenge = row.getColumn(4).getString()});
    }
    return rivals;
}

} // namespace hopstone
