#include "game/server/replies.hpp"

#include "engine/core/text.hpp"
#include "game/server/checks/refusal.hpp"

#include <SQLiteCpp/Exception.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <cstdio>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <sqlite3.h>

namespace hopstone {
namespace {

using Reply = nlohmann::ordered_json;

std::string json_text(const Reply& content) {
    return content.dump(-1, ' ', false, Reply::error_handler_t::replace);
}

/// Any site's page may call the board, since a token is never sent unless the page has it.
engine::Response text_reply(int status, const std::string& json) {
    return {status,
            json + '\n',
            {{"Content-Type", "application/json"},
             {"Cache-Control", "no-store"},
             {"X-Content-Type-Options", "nosniff"},
             {"Access-Control-Allow-Origin", "*"},
             {"Access-Control-Expose-Headers", "Retry-After"}}};
}

engine::Response json_reply(int status, const Reply& content) {
    return text_reply(status, json_text(content));
}

Reply run_json(const BoardRun& run) {
    return {{"id", run.id},
            {"player", run.owner.id},
            {"name", run.owner.name},
            {"score", run.score},
            {"table", run.listing.table_name()},
            {"rules", run.listing.rules},
            {"date", iso_date(run.listing.day)},
            {"platform", run.platform},
            {"fresh", run.fresh}};
}

Reply run_json_with_challenge(const BoardRun& run) {
    Reply facts = run_json(run);
    facts["challenge"] = run.challenge();
    return facts;
}

void report_fault(const std::exception& fault) {
    std::fprintf(stderr, "hopstone-board: %s\n", engine::printable(fault.what()).c_str());
}

} // namespace

engine::Response error_reply(int status, const std::string& cause, int retry_after) {
    Reply content{{"error", engine::printable(engine::first_characters(cause, 300))}};
    // A game may drop a run that gets either of these, so they are only for what no later try could change.
    if (status == 413 || status == 422) {
        content["final"] = true;
    }
    engine::Response reply = json_reply(status, content);
    if (retry_after > 0) {
        reply.headers.emplace_back("Retry-After", std::to_string(retry_after));
    }
    if (status == 401) {
        reply.headers.emplace_back("WWW-Authenticate", "Bearer");
    }
    return reply;
}

std::optional<engine::Response> catch_as_reply(const std::function<void()>& work) {
    constexpr int store_retry_seconds = 30;
    try {
        work();
        return std::nullopt;
    } catch (const Refusal& refusal) {
        return error_reply(refusal.status, refusal.what(), refusal.retry_after);
    } catch (const SQLite::Exception& fault) {
        report_fault(fault);
        return error_reply(fault.getErrorCode() == SQLITE_FULL ? 507 : 503,
                           std::string("the board's store has failed: ") + fault.what(), store_retry_seconds);
    } catch (const std::exception& fault) {
        report_fault(fault);
        return error_reply(500, "the board has a fault, which is in its log");
    }
}

engine::Response reply_or_error(const std::function<engine::Response()>& work) {
    engine::Response reply;
    const std::optional<engine::Response> error = catch_as_reply([&] { reply = work(); });
    return error.value_or(std::move(reply));
}

engine::Response health_reply() {
    return json_reply(200, {{"status", "ok"}});
}

engine::Response preflight_reply() {
    return {.status = 204,
            .headers = {{"Access-Control-Allow-Origin", "*"},
                        {"Access-Control-Allow-Methods", "GET, POST, PUT, DELETE"},
                        {"Access-Control-Allow-Headers", "Authorization, Content-Type"},
                        {"Access-Control-Max-Age", "86400"}}};
}

engine::Response player_reply(int status, const Member& member, const std::string& token) {
    Reply facts{{"id", member.id}, {"name", member.name}};
    if (!token.empty()) {
        facts["token"] = token;
    }
    return json_reply(status, facts);
}

engine::Response credentials_reply(const Credentials& credentials) {
    return player_reply(credentials.is_new ? 201 : 200, credentials.member, credentials.token);
}

engine::Response acceptance_reply(const AcceptedRun& acceptance) {
    Reply facts = run_json(acceptance.run);
    if (acceptance.rank) {
        facts["rank"] = *acceptance.rank;
    }
    return json_reply(acceptance.is_new ? 201 : 200, facts);
}

engine::Response scores_reply(std::span<const BoardRow> rows) {
    // Building a tree first would take longer than reading the table did.
    std::string list;
    for (const BoardRow& row : rows) {
        fmt::format_to(std::back_inserter(list),
                       R"({}{{"rank":{},"name":{},"score":{},"run":{},"player":{},"platform":{},"fresh":{}}})",
                       list.empty() ? "" : ",", row.rank, json_text(row.name), row.score, row.run, row.player,
                       row.platform, row.fresh);
    }
    return text_reply(200, R"({"scores":[)" + list + "]}");
}

engine::Response not_begun_reply() {
    return json_reply(200, {{"scores", Reply::array()}, {"not_begun", true}});
}

engine::Response run_reply(const BoardRun& run) {
    return json_reply(200, run_json_with_challenge(run));
}

engine::Response runs_reply(std::span<const BoardRun> runs) {
    Reply list = Reply::array();
    for (const BoardRun& run : runs) {
        list.push_back(run_json_with_challenge(run));
    }
    return json_reply(200, {{"runs", std::move(list)}});
}

engine::Response seat_reply(int status, const std::string& code, const std::string& link, int id,
                            const std::string& token) {
    return json_reply(status, {{"code", code}, {"link", link}, {"id", id}, {"token", token}});
}

engine::Response events_reply(const std::string& events, std::int64_t left_ms, bool has_jumped) {
    return text_reply(200, fmt::format(R"({{"events":{},"left_ms":{},"jumped":{}}})", events, left_ms, has_jumped));
}

const engine::Response& TableCache::reply(SQLite::Database& reader, const Listing& listing, Rows rows) {
    constexpr std::size_t most_kept = 64;
    // data_version changes with each commit of any other connection, the owner's commands included.
    const std::int64_t version = reader.execAndGet("PRAGMA data_version").getInt64();
    if (version != data_version_ || replies_.size() >= most_kept) {
        replies_.clear();
        data_version_ = version;
    }
    const std::string key = fmt::format("{} {} {}", listing.key(), rows.limit, rows.offset);
    if (const auto kept = replies_.find(key); kept != replies_.end()) {
        return kept->second;
    }
    return replies_.emplace(key, scores_reply(bests_in(reader, listing, rows))).first->second;
}

} // namespace hopstone
