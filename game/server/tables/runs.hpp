#pragma once

#include "game/server/tables/listing.hpp"
#include "game/server/tables/players.hpp"
#include "game/sim/sharing/challenge.hpp"
#include "game/sim/sharing/standings.hpp"

#include <optional>
#include <string>
#include <vector>

namespace hopstone {

// A board's runs, and the tables that are made of them.

/// A run that the board has played again for itself.
struct VerifiedRun {
    Challenge challenge;
    int platform = 0;
};

struct Submission {
    std::int64_t player = 0;
    /// Whether the sender says that its seed was not left to chance.
    bool is_chosen = false;
    Timestamp time = 0;
    /// The day by the board's calendar.
    Day today = 0;
    /// The day that the run began, by the player's calendar.
    Day begun_on = 0;
};

struct BoardRun {
    std::int64_t id = 0;
    Member owner{};
    /// The widest listing that the run is in.
    Listing listing{};
    int score = 0;
    int platform = 0;
    bool fresh = false;
    Timestamp sent_at = 0;
    /// Stored with no name, so that renaming its owner renames the challenge.
    std::string nameless_challenge{};

    [[nodiscard]] std::string challenge() const;
};

struct AcceptedRun {
    BoardRun run;
    /// False if the same inputs were here already, and stay with whoever sent them first.
    bool is_new = false;
    /// The rank of the owner's best, of all time or of its Daily. A Daily that has not begun has no ranks.
    std::optional<int> rank{};
};

/// Nothing unless the board has this very run, which then need not be played again.
std::optional<AcceptedRun> known_run(SQLite::Database& board, const Challenge& claim, Timestamp now);
/// The run is on the disk when this returns. Throws Refusal.
AcceptedRun add_run(SQLite::Database& board, const VerifiedRun& proved, const Submission& submission);
/// Throws Refusal if there is no such run.
BoardRun run_numbered(SQLite::Database& board, std::int64_t id);
/// The owner's next best run takes its place in the tables.
void remove_run(SQLite::Database& board, std::int64_t id);

struct Rows {
    std::int64_t limit = 0;
    std::int64_t offset = 0;
};

/// Best first, and the earlier of equal scores first.
std::vector<BoardRow> bests_in(SQLite::Database& board, const Listing& listing, Rows rows);
/// A player's runs, or with no player everybody's, newest first.
std::vector<BoardRun> runs_of(SQLite::Database& board, std::optional<std::int64_t> player, Rows rows);

} // namespace hopstone
