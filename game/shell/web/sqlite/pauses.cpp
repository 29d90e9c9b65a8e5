#include "game/shell/web/sqlite/pauses.hpp"

#include <emscripten/emscripten.h>
#include <limits>
#include <sqlite3.h>

/// Returns when the script resumes the job, with the time of the next pause. Other calls meanwhile use the stack below
/// this one, and have returned by then.
extern "C" double pause_job();

namespace hopstone {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();
/// Even the shortest statement has this many.
constexpr int steps_between_looks = 4;

double& next_pause() {
    static double time = never;
    return time;
}

int pause_if_due(void* /*unused*/) {
    if (next_pause() != never && emscripten_get_now() >= next_pause()) {
        // Nothing that is called meanwhile can be suspended.
        next_pause() = never;
        next_pause() = pause_job();
    }
    return SQLITE_OK;
}

int watch_progress(sqlite3* database, char** /*error*/, const sqlite3_api_routines* /*routines*/) {
    sqlite3_progress_handler(database, steps_between_looks, pause_if_due, nullptr);
    return SQLITE_OK;
}

} // namespace

void let_sqlite_pause() {
    sqlite3_auto_extension(reinterpret_cast<void (*)()>(watch_progress));
}

Pauses::Pauses(double first_at) {
    next_pause() = first_at;
}

Pauses::~Pauses() {
    next_pause() = never;
}

} // namespace hopstone
