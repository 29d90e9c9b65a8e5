// Lets a job that is using SQLite pause for a frame, as a thread would, since one slice can take a slow phone longer
// than a frame leaves. The script's side is game/shell/web/page/jobs.js.

#pragma once

namespace hopstone {

/// Call before any database is opened.
void let_sqlite_pause();

/// While this lives, SQLite pauses between two of its steps once that time has come, on the clock of performance.now().
/// The files are then as a crash would leave them, so they may be stored.
class Pauses {
public:
    /// The time must be infinite, unless the script's call can be suspended.
    explicit Pauses(double first_at);
    Pauses(const Pauses&) = delete;
    Pauses& operator=(const Pauses&) = delete;
    ~Pauses();
};

} // namespace hopstone
