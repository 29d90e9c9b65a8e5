#include "game/server/board_service.hpp"

#include "engine/core/text.hpp"
#include "engine/serve/sockets.hpp"
#include "game/server/checks/refusal.hpp"
#include "game/server/checks/secrets.hpp"
#include "game/server/form.hpp"
#include "game/server/replies.hpp"
#include "game/server/requests.hpp"
#include "game/server/tables/board_file.hpp"
#include "game/server/tables/erasure.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Exception.h>

namespace hopstone {

using engine::Request;
using engine::Response;
using SQLite::Database;

struct BoardService::Call {
    Request request;
    engine::Respond respond;
    Member caller;
};

struct BoardService::Route {
    enum class Access : std::uint8_t { open, members };

    std::string_view method;
    /// A * at its end stands for anything.
    std::string_view path;
    Access access;
    std::function<void(BoardService&, Call&)> serve;
    std::size_t longest_body = board_limits::form_bytes;

    [[nodiscard]] bool leads_to(std::string_view asked) const {
        return path.ends_with('*') ? asked.starts_with(path.substr(0, path.size() - 1)) : asked == path;
    }
};

std::span<const BoardService::Route> BoardService::routes() {
    using enum Route::Access;
    static const std::vector<Route> all{
        {"GET", "/healthz", open, [](BoardService&, Call& call) { call.respond(health_reply()); }},
        {"POST", "/api/v1/players", open, &BoardService::join},
        {"POST", "/api/v1/runs", members, &BoardService::post_run, board_limits::run_bytes},
        {"GET", "/api/v1/scores", members, &BoardService::get_scores},
        {"GET", "/api/v1/runs/*", members, &BoardService::get_run},
        {"GET", "/api/v1/me", members, [](BoardService&, Call& call) { call.respond(player_reply(200, call.caller)); }},
        {"DELETE", "/api/v1/me", members, &BoardService::leave},
        {"GET", "/api/v1/me/runs", members, &BoardService::get_own_runs},
        {"PUT", "/api/v1/me/name", members, &BoardService::rename},
        {"POST", "/api/v1/me/devices", members, &BoardService::link_device},
        {"POST", "/api/v1/me/token", open, &BoardService::renew_token},
        {"POST", RoomRoutes::opening_path, members, &BoardService::open_room},
        {"GET", "/api/v1/rooms/*", open, &BoardService::call_room},
        {"POST", "/api/v1/rooms/*", open, &BoardService::call_room},
        {"PUT", "/api/v1/rooms/*", open, &BoardService::call_room},
        {"DELETE", "/api/v1/rooms/*", open, &BoardService::call_room},
        {"OPTIONS", "/*", open, [](BoardService&, Call& call) { call.respond(preflight_reply()); }},
        {"GET", "/*", open, &BoardService::get_file}};
    return all;
}

const BoardService::Route& BoardService::route_of(const Request& request) {
    const std::string_view method = request.method == "HEAD" ? std::string_view("GET") : request.method;
    bool is_known_path = false;
    for (const Route& route : routes()) {
        const bool is_fallback = route.path == "/*";
        if (route.leads_to(request.path) && route.method == method &&
            !(is_fallback && is_known_path && method == "GET")) {
            return route;
        }
        is_known_path = is_known_path || (route.leads_to(request.path) && !is_fallback);
    }
    if (is_known_path || request.path == "/") {
        throw Refusal(405, "that address does not take that method");
    }
    throw Refusal(404, "there is nothing at that address");
}

BoardService::BoardService(BoardOptions options)
    : options_(std::move(options)), reader_(open_board(options_.data_folder)),
      rooms_(options_.address, options_.stopwatch, std::bind_front(&BoardService::member_id_with, this)),
      site_(options_.site_folder, options_.address), background_(options_.data_folder, options_.manner) {}

BoardService::~BoardService() = default;

std::optional<std::int64_t> BoardService::member_id_with(std::string_view token) {
    const std::optional<Member> holder = member_with_token(*reader_, token, options_.clock->now());
    return holder ? std::optional(holder->id) : std::nullopt;
}

Member BoardService::caller_of(const Request& request) {
    const std::optional<Member> holder = member_with_token(*reader_, token_in(request), options_.clock->now());
    if (!holder) {
        throw Refusal(401, "this needs a player's token, as in 'Authorization: Bearer TOKEN'");
    }
    return *holder;
}

engine::Service::Admission BoardService::admit(const Request& request) {
    Admission admission;
    admission.refusal = catch_as_reply([&] {
        const Route& route = route_of(request);
        // Only a member may have a long body read, and caller_of() throws for anyone else.
        if (route.longest_body > board_limits::form_bytes) {
            caller_of(request);
        }
        admission.longest_body = route.longest_body;
    });
    return admission;
}

void BoardService::answer(Request request, engine::Respond respond) {
    if (const auto real = request.headers.find("x-real-ip");
        options_.is_behind_proxy && real != request.headers.end()) {
        request.sender = engine::sender_named(real->second);
    }
    Call call{std::move(request), std::move(respond), {}};
    std::optional<Response> failure = catch_as_reply([&] {
        const Route& route = route_of(call.request);
        if (route.access == Route::Access::members) {
            call.caller = caller_of(call.request);
        }
        route.serve(*this, call);
    });
    if (failure) {
        call.respond(std::move(*failure));
    }
}

Response BoardService::refusal(int status, const std::string& cause) const {
    return error_reply(status, cause, status == 503 ? 5 : 0);
}

void BoardService::tick() {
    rooms_.tick();
    try {
        if (has_erased_in_files(*reader_)) {
            background_.finish_erasing();
        }
    } catch (const SQLite::Exception&) { // NOLINT(bugprone-empty-catch)
        // The next request meets the same fault, and reports it.
    }
}

void BoardService::wind_down() {
    rooms_.close_all();
    background_.close();
}

void BoardService::get_file(Call& call) {
    site_.answer(call.request, call.respond, executor());
}

void BoardService::open_room(Call& call) {
    call.respond(rooms_.open(call.request, call.caller));
}

void BoardService::call_room(Call& call) {
    rooms_.answer(call.request, call.respond);
}

void BoardService::join(Call& call) {
    const Form form(call.request.body);
    const std::string given = form.text("invite").value_or("");
    const std::string invite = invite_of(*reader_);
    join_guard_.admit(call.request.sender, engine::trimmed(given), {invite, is_random_invite(*reader_, invite)},
                      options_.stopwatch());
    const auto add = [name = form.name(), token = form.token(), now = options_.clock->now()](Database& board) {
        return credentials_reply(add_player(board, name, now, token));
    };
    background_.write(add, call.respond);
}

void BoardService::post_run(Call& call) {
    const std::string player = std::to_string(call.caller.id);
    run_limit_.require_turn(player, options_.stopwatch(), "too many runs have been sent");
    const Timestamp now = options_.clock->now();
    const Submission submission{.player = call.caller.id,
                                .is_chosen = flag_in(call.request, "chosen"),
                                .time = now,
                                .today = options_.clock->local_day(now),
                                .begun_on = date_in(call.request, options_.clock->local_day(now))};
    background_.verify(std::move(call.request.body), submission, call.respond);
    run_limit_.spend(player, options_.stopwatch());
}

void BoardService::get_scores(Call& call) {
    const Timestamp now = options_.clock->now();
    const Listing listing = listing_in(call.request, options_.clock->local_day(now));
    const Rows rows = rows_in(call.request, board_limits::rows);
    call.respond(listing.has_begun(now) ? tables_.reply(*reader_, listing, rows) : not_begun_reply());
}

void BoardService::get_run(Call& call) {
    call.respond(run_reply(run_numbered(*reader_, id_in(call.request))));
}

void BoardService::get_own_runs(Call& call) {
    call.respond(runs_reply(runs_of(*reader_, call.caller.id, rows_in(call.request, board_limits::whole_runs))));
}

void BoardService::change(const Call& call, BackgroundWork::Change edit) {
    const std::string player = std::to_string(call.caller.id);
    change_limit_.require_turn(player, options_.stopwatch(), "too many changes have been made");
    change_limit_.spend(player, options_.stopwatch());
    background_.write(std::move(edit), call.respond);
}

void BoardService::rename(Call& call) {
    change(call, [player = call.caller.id, name = Form(call.request.body).name()](Database& board) {
        rename_player(board, player, name);
        return player_reply(200, {player, name.shown});
    });
}

void BoardService::leave(Call& call) {
    change(call, [caller = call.caller](Database& board) {
        erase_player(board, caller.id, ErasedBy::player);
        return player_reply(200, caller);
    });
}

void BoardService::link_device(Call& call) {
    change(call, [caller = call.caller, now = options_.clock->now()](Database& board) {
        return player_reply(201, caller, add_link_token(board, caller.id, now));
    });
}

void BoardService::renew_token(Call& call) {
    const std::string lasting = Form::or_empty(call.request.body).token();
    // On a second try, the token that was sent has made way for the lasting one already.
    const std::optional<Member> earlier = member_with_token(*reader_, lasting, options_.clock->now());
    call.caller = earlier ? *earlier : caller_of(call.request);
    change(call, [token = std::string(token_in(call.request)), lasting, now = options_.clock->now()](Database& board) {
        return credentials_reply(exchange_token(board, token, lasting, now));
    });
}

} // namespace hopstone
