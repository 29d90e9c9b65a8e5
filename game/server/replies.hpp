#pragma once

#include "engine/serve/service.hpp"
#include "game/server/tables/runs.hpp"

#include <functional>
#include <map>
#include <span>
#include <string>

namespace hopstone {

// Everything that the board says, as JSON.

engine::Response error_reply(int status, const std::string& cause, int retry_after = 0);
/// Does the work, and returns the reply to what it throws, if anything. A fault of the board's own also goes to stderr.
std::optional<engine::Response> catch_as_reply(const std::function<void()>& work);
/// The reply that `work` returns, or else the reply to what it throws.
engine::Response reply_or_error(const std::function<engine::Response()>& work);

engine::Response health_reply();
/// What a browser asks before it lets a page of another site call the board.
engine::Response preflight_reply();
/// The reply includes `token` unless that is empty.
engine::Response player_reply(int status, const Member& member, const std::string& token = {});
engine::Response credentials_reply(const Credentials& credentials);
engine::Response acceptance_reply(const AcceptedRun& acceptance);
engine::Response scores_reply(std::span<const BoardRow> rows);
/// The reply for the table of a Daily that is still to come.
engine::Response not_begun_reply();
engine::Response run_reply(const BoardRun& run);
engine::Response runs_reply(std::span<const BoardRun> runs);
engine::Response seat_reply(int status, const std::string& code, const std::string& link, int id,
                            const std::string& token);
/// `events` is a JSON array already.
engine::Response events_reply(const std::string& events, std::int64_t left_ms, bool has_jumped);

/// Everyone reads the same few tables, so each reply is kept until the board next changes.
class TableCache {
public:
    /// `reader` must be the same each time, and never write.
    const engine::Response& reply(SQLite::Database& reader, const Listing& listing, Rows rows);

private:
    std::int64_t data_version_ = 0;
    std::map<std::string, engine::Response> replies_;
};

} // namespace hopstone
