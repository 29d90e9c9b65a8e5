#pragma once

#include <string_view>

namespace hopstone {

/// The outbox's part of the migration from store 5 to store 6.
inline constexpr std::string_view outbox_migration_6 = R"sql(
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

-- It now keeps each board that this store has left too, with the last run that had been played by then.
ALTER TABLE addressee ADD COLUMN player INTEGER NOT NULL DEFAULT 0;
ALTER TABLE addressee ADD COLUMN has_left INTEGER NOT NULL DEFAULT 0;
ALTER TABLE addressee ADD COLUMN last_run INTEGER NOT NULL DEFAULT 0;
)sql";

} // namespace hopstone
