#pragma once

#include "engine/serve/service.hpp"
#include "game/server/tables/runs.hpp"

#include <functional>
#include <span>

namespace hopstone {

// Everything that the board says, as JSON.

/// The status of a response that is none, because the answer comes later.
inline constexpr int no_reply = 0;

engine::Response error_reply(int status, const std::string& cause, int retry_after = 0);
/// What `work` gives, or else the reply to what it throws. A fault of the board's own is told on stderr too.
engine::Response reply_or_error(const std::function<engine::Response()>& work);

engine::Response health_reply();
/// What a browser asks before it lets a page of another site call the board.
engine::Response preflight_reply();
/// With the token, if there is one.
engine::Response player_reply(int status, const Member& member, const std::string& token = {});
engine::Response credentials_reply(const Credentials& credentials);
engine::Response acceptance_reply(const Acceptance& acceptance);
engine::Response scores_reply(std::span<const BoardRow> rows);
/// In place of the table of a Daily that is still to come.
engine::Response not_begun_reply();
engine::Response run_reply(const BoardRun& run);
engine::Response runs_reply(std::span<const BoardRun> runs);

} // namespace hopstone
