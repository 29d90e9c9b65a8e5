#include "game/server/tables/runs.hpp"

#include "game/server/checks/refusal.hpp"
#include "game/server/checks/secrets.hpp"
#include "game/sim/runs/mode.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

namespace hopstone {
namespace {

SQLite::Statement select_runs(SQLite::Database& board, std::string_view rest, std::initializer_list<SqlValue> values) {
    return query(
        board,
        fmt::format("SELECT runs.id, player, name, run_table, rules, day, score, platform, fresh, sent_at, challenge "
                    "FROM runs CROSS JOIN players ON players.id = player {}",
                    rest),
        values);
}

BoardRun run_in(SQLite::Statement& row) {
    return {.id = row.getColumn("id").getInt64(),
            .owner = {row.getColumn("player").getInt64(), row.getColumn("name").getString()},
            .listing = {table_named(row.getColumn("run_table").getString()).value(), row.getColumn("rules").getInt(),
                        row.getColumn("day").getInt()},
            .score = row.getColumn("score").getInt(),
            .platform = row.getColumn("platform").getInt(),
            .fresh = row.getColumn("fresh").getInt() != 0,
            .sent_at = row.getColumn("sent_at").getInt64(),
            .nameless_challenge = row.getColumn("challenge").getString()};
}

/// The digest ignores what can change without playing differently: the name, the ball, the table and the end.
std::string digest_of_inputs(const Challenge& run) {
    return digest_of(challenge_text({.rules = run.rules, .seed = run.seed, .jumps = run.jumps}));
}

/// Everyone knows a Daily's seed, so there it is the first try that is fresh.
bool is_on_unseen_course(SQLite::Database& board, const Challenge& run, const Listing& listing, std::int64_t player) {
    const auto seed = static_cast<std::int64_t>(run.seed);
    if (listing.table == tables::daily) {
        return !has_row(board, "SELECT 1 FROM runs WHERE seed = ? AND player = ? AND rules = ?",
                        {seed, player, run.rules});
    }
    return !has_row(board, "SELECT 1 FROM runs WHERE seed = ? AND rules = ?", {seed, run.rules});
}

void enter_in_listings(SQLite::Database& board, const BoardRun& run) {
    for (const Listing& listing : listings_within(run.listing, run.fresh)) {
        execute(board,
                "INSERT INTO bests VALUES (?1, ?2, ?3, ?4, ?5, ?6) "
                "ON CONFLICT DO UPDATE SET score = ?3, run = ?4, platform = ?5, fresh = ?6 WHERE ?3 > score",
                {run.owner.id, listing.key(), run.score, run.id, run.platform, run.fresh});
    }
}

std::optional<int> rank_of_owner(SQLite::Database& board, const BoardRun& run, Timestamp now) {
    if (!run.listing.has_begun(now)) {
        return std::nullopt;
    }
    auto ahead = query(
        board,
        "SELECT count(*) FROM bests AS own JOIN bests AS other USING (listing) WHERE own.player = ? AND listing = ? "
        "AND other.score >= own.score AND (other.score > own.score OR other.run < own.run)",
        {run.owner.id, run.listing.key()});
    ahead.executeStep();
    return ahead.getColumn(0).getInt() + 1;
}

std::optional<BoardRun> run_with_inputs_of(SQLite::Database& board, const Challenge& run) {
    auto row = select_runs(board, "WHERE inputs_digest = ?", {digest_of_inputs(run)});
    return row.executeStep() ? std::optional(run_in(row)) : std::nullopt;
}

BoardRun insert_run(SQLite::Database& board, const VerifiedRun& proved, const Submission& submission) {
    Challenge run = proved.challenge;
    run.name.clear();
    const Listing listing =
        listing_of(place_run(run.table, run.rules, run.seed, submission.begun_on), submission.today);
    const bool is_fresh = !submission.is_chosen && is_on_unseen_course(board, run, listing, submission.player);
    execute(
        board,
        "INSERT INTO runs (player, run_table, rules, day, seed, score, platform, fresh, sent_at, inputs_digest, challenge) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        {submission.player, listing.table.name, listing.rules, listing.day, static_cast<std::int64_t>(run.seed),
         run.score, proved.platform, is_fresh, submission.time, digest_of_inputs(run), challenge_text(run)});
    BoardRun added = run_numbered(board, board.getLastInsertRowid());
    enter_in_listings(board, added);
    return added;
}

} // namespace

std::string BoardRun::challenge() const {
    Challenge named = parse_challenge(nameless_challenge);
    named.name = owner.name;
    return challenge_text(named);
}

std::optional<AcceptedRun> known_run(SQLite::Database& board, const Challenge& claim, Timestamp now) {
    const std::optional<BoardRun> run = run_with_inputs_of(board, claim);
    if (!run) {
        return std::nullopt;
    }
    Challenge proved = parse_challenge(run->nameless_challenge);
    proved.name = claim.name;
    proved.ball = claim.ball;
    return proved == claim ? std::optional(AcceptedRun{*run, false, rank_of_owner(board, *run, now)}) : std::nullopt;
}

AcceptedRun add_run(SQLite::Database& board, const VerifiedRun& proved, const Submission& submission) {
    SQLite::Transaction transaction = begin_write(board);
    require_player(board, submission.player);
    const std::optional<BoardRun> known = run_with_inputs_of(board, proved.challenge);
    AcceptedRun acceptance{.run = known ? *known : insert_run(board, proved, submission), .is_new = !known};
    acceptance.rank = rank_of_owner(board, acceptance.run, submission.time);
    transaction.commit();
    return acceptance;
}

BoardRun run_numbered(SQLite::Database& board, std::int64_t id) {
    auto row = select_runs(board, "WHERE runs.id = ?", {id});
    if (!row.executeStep()) {
        throw Refusal(404, fmt::format("there is no run {}", id));
    }
    return run_in(row);
}

void remove_run(SQLite::Database& board, std::int64_t id) {
    SQLite::Transaction transaction = begin_write(board);
    const std::int64_t player = run_numbered(board, id).owner.id;
    execute(board, "DELETE FROM runs WHERE id = ?", {id});
    execute(board, "DELETE FROM bests WHERE player = ?", {player});
    for (auto row = select_runs(board, "WHERE player = ? ORDER BY runs.id", {player}); row.executeStep();) {
        enter_in_listings(board, run_in(row));
    }
    transaction.commit();
}

std::vector<BoardRow> bests_in(SQLite::Database& board, const Listing& listing, Rows rows) {
    std::vector<BoardRow> found;
    // The rows that are skipped are never joined.
    for (auto row = query(
             board,
             "SELECT name, score, run, player, platform, fresh FROM (SELECT * FROM bests WHERE listing = ? "
             "ORDER BY score DESC, run LIMIT ? OFFSET ?) CROSS JOIN players ON id = player ORDER BY score DESC, run",
             {listing.key(), rows.limit, rows.offset});
         row.executeStep();) {
        found.push_back({.rank = static_cast<int>(rows.offset + std::ssize(found) + 1),
                         .name = row.getColumn(0).getString(),
                         .score = row.getColumn(1).getInt(),
                         .run = row.getColumn(2).getInt64(),
                         .player = row.getColumn(3).getInt64(),
                         .platform = row.getColumn(4).getInt(),
                         .fresh = row.getColumn(5).getInt() != 0});
    }
    return found;
}

std::vector<BoardRun> runs_of(SQLite::Database& board, std::optional<std::int64_t> player, Rows rows) {
    std::vector<BoardRun> found;
    auto row = player ? select_runs(board, "WHERE player = ? ORDER BY runs.id DESC LIMIT ? OFFSET ?",
                                    {*player, rows.limit, rows.offset})
                      : select_runs(board, "ORDER BY runs.id DESC LIMIT ? OFFSET ?", {rows.limit, rows.offset});
    while (row.executeStep()) {
        found.push_back(run_in(row));
    }
    return found;
}

} // namespace hopstone
