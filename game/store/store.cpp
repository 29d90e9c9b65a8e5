#include "game/store/store.hpp"

#include "game/store/rows/run_rows.hpp"
#include "game/store/sql/schema.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/Transaction.h>
#include <algorithm>
#include <fmt/format.h>

namespace hopstone {
namespace {

using SQLite::Database;
using SQLite::Statement;

std::int64_t signed_of(std::uint64_t number) {
    return static_cast<std::int64_t>(number);
}

Statistics read_statistics(Database& database, const Ranking& ranking) {
    const std::string_view table = ranking.table.name;
    Statistics found;
    Statement totals = query(database, "SELECT * FROM totals WHERE mode = ? AND rules = ?", {table, ranking.rules});
    if (totals.executeStep()) {
        found.runs = totals.getColumn("runs").getInt64();
        found.points = totals.getColumn("points").getInt64();
        found.jumps = totals.getColumn("jumps").getInt64();
        found.landings = totals.getColumn("landings").getInt64();
        found.perfects = totals.getColumn("perfects").getInt64();
        found.longest_streak = totals.getColumn("longest_streak").getInt();
        found.furthest = totals.getColumn("furthest").getInt();
    }
    for (const RunEntry& run :
         read_entries(database, "WHERE finished AND mode = ? AND rules = ? ORDER BY played_at DESC, id DESC LIMIT ?",
                      {table, ranking.rules, signed_of(Store::recent_runs)})) {
        found.recent_scores.insert(found.recent_scores.begin(), run.score.points);
    }
    Statement timing =
        query(database, "SELECT error_ms, count FROM timing WHERE mode = ? AND rules = ?", {table, ranking.rules});
    while (timing.executeStep()) {
        found.timing[timing.getColumn(0).getInt()] = timing.getColumn(1).getInt64();
    }
    return found;
}

} // namespace

std::vector<RunEntry> Store::select_runs(const std::string& rest, std::initializer_list<SqlValue> values) {
    return file_.get([&](Database& database) { return read_entries(database, rest, values); });
}

std::vector<RunEntry> Store::top(const Ranking& ranking, std::int64_t limit) {
    return select_runs("WHERE finished AND mode = ? AND rules = ? ORDER BY score DESC, id LIMIT ?",
                       {ranking.table.name, ranking.rules, limit});
}

std::vector<RunEntry> Store::top_under_any_rules(const Table& table, std::int64_t limit) {
    return select_runs("WHERE finished AND mode = ? ORDER BY score DESC, id LIMIT ?", {table.name, limit});
}

int Store::best_besides(const Ranking& ranking, std::int64_t id) {
    std::vector<RunEntry> rivals =
        select_runs("INDEXED BY runs_unfinished WHERE NOT finished AND mode = ? AND rules = ?",
                    {ranking.table.name, ranking.rules});
    const std::vector<RunEntry> leaders = top(ranking, 2);
    rivals.insert(rivals.end(), leaders.begin(), leaders.end());
    int best = 0;
    for (const RunEntry& rival : rivals) {
        best = std::max(best, rival.id != id ? rival.score.points : 0);
    }
    return best;
}

Store::Bests Store::bests_on_seed_besides(const Ranking& ranking, std::uint64_t seed, std::int64_t id) {
    Bests bests;
    for (const std::string which : {"runs_by_seed WHERE finished", "runs_unfinished WHERE NOT finished"}) {
        for (const RunEntry& run :
             select_runs("INDEXED BY " + which + " AND seed = ? AND mode = ? AND rules = ? AND id != ?",
                         {signed_of(seed), ranking.table.name, ranking.rules, id})) {
            bests = {std::max(bests.points, run.score.points), std::max(bests.platform, run.platform)};
        }
    }
    return bests;
}

std::vector<RunEntry> Store::top_between(const Ranking& ranking, Day first, Day last, std::int64_t limit) {
    // The best of each day come straight off an index; a range of days would sort all its runs.
    std::vector<RunEntry> best;
    for (Day day = first; day <= last; ++day) {
        const auto of_day = select_runs(
            "INDEXED BY runs_by_day WHERE finished AND mode = ? AND rules = ? AND day = ? ORDER BY score DESC, id LIMIT ?",
            {ranking.table.name, ranking.rules, day, limit});
        best.insert(best.end(), of_day.begin(), of_day.end());
    }
    std::ranges::stable_sort(best, std::greater{}, [](const RunEntry& run) { return run.score.points; });
    best.resize(std::min(best.size(), static_cast<std::size_t>(limit)));
    return best;
}

std::vector<RunEntry> Store::latest(std::span<const Table> tables, std::size_t limit, Timestamp first, Timestamp last) {
    // Each ranking's come straight off an index, however many runs there are.
    std::vector<RunEntry> runs;
    for (const Ruleset& rules : all_rulesets()) {
        for (const Table& table : tables) {
            if (!rules.ranks(table)) {
                continue;
            }
            const auto of_ranking = select_runs("INDEXED BY runs_by_time WHERE finished AND mode = ? AND rules = ? AND "
                                                "played_at BETWEEN ? AND ? ORDER BY played_at DESC, id DESC LIMIT ?",
                                                {table.name, rules.number, first, last, signed_of(limit)});
            runs.insert(runs.end(), of_ranking.begin(), of_ranking.end());
        }
    }
    std::ranges::sort(runs, std::greater{}, [](const RunEntry& run) { return std::pair(run.played_at, run.id); });
    runs.resize(std::min(runs.size(), limit));
    return runs;
}

Statistics Store::statistics(const Ranking& ranking) {
    Statistics found = file_.get([&](Database& database) { return read_statistics(database, ranking); });
    const auto best = top(ranking, 1);
    found.best = best.empty() ? 0 : best.front().score.points;
    return found;
}

std::optional<RunDraft> Store::load(std::int64_t id) {
    return file_.get([&](Database& database) {
        // Another copy of the game may be adding to the run.
        const SQLite::Transaction reading(database);
        Statements sql(database);
        const auto found = read_entries(sql, "WHERE id = ?", {id});
        return found.empty() ? std::nullopt : std::optional(read_draft(sql, found.front()));
    });
}

std::optional<RunEntry> Store::unfinished() {
    for (const RunEntry& run : select_runs("WHERE NOT finished ORDER BY played_at DESC")) {
        if (!run.is_false_start() && !file_.locks().held_by_another(run.id)) {
            return run;
        }
    }
    return std::nullopt;
}

std::optional<RunDraft> Store::best_on_seed(std::uint64_t seed, int rules) {
    std::optional<RunEntry> best;
    for (const RunEntry& run :
         select_runs("WHERE id IN (SELECT id FROM (SELECT id, max(score) FROM runs INDEXED BY runs_by_seed "
                     "WHERE finished AND seed = ? AND rules = ? GROUP BY mode))",
                     {signed_of(seed), rules})) {
        const bool better = !best || run.score.points > best->score.points;
        if (run.table.is_ranked && run.table.unit == Unit::points && better) {
            best = run;
        }
    }
    return best ? load(best->id) : std::nullopt;
}

std::int64_t Store::endless_runs() {
    return file_.get([](Database& database) {
        std::int64_t runs = 0;
        for (const Table& table : endless_tables) {
            Statement total = query(database, "SELECT sum(runs) FROM totals WHERE mode = ?", {table.name});
            runs += total.executeStep() ? total.getColumn(0).getInt64() : 0;
        }
        return runs;
    });
}

std::set<std::string, std::less<>> Store::hints_seen() {
    return file_.get([](Database& database) {
        std::set<std::string, std::less<>> names;
        for (Statement rows = query(database, "SELECT name FROM hints_seen"); rows.executeStep();) {
            names.insert(rows.getColumn(0).getString());
        }
        return names;
    });
}

void Store::note_hint(const std::string& name) {
    file_.use([&](Database& database) { execute(database, "INSERT OR IGNORE INTO hints_seen VALUES (?)", {name}); });
}

bool Store::count_runs(std::int64_t most) {
    return file_.get([&](Database& database) { return hopstone::count_runs(database, most, known_deeds_); });
}

Achievements Store::achievements() {
    return file_.get(read_achievements);
}

void Store::keep_medals(Day day, const Medals& medals) {
    file_.use([&](Database& database) { write_medals(database, day, medals); });
}

void Store::name_unnamed_runs(const std::string& name) {
    file_.use([&](Database& database) {
        std::string sum_when_named(run_checksum);
        sum_when_named.replace(sum_when_named.find("name"), std::string_view("name").size(), "?1");
        execute(database,
                fmt::format("UPDATE runs SET name = ?1, checksum = {} WHERE name = '' AND checksum IS {}",
                            sum_when_named, run_checksum),
                {name});
    });
}

} // namespace hopstone
