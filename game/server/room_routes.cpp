#include "game/server/room_routes.hpp"

#include "engine/core/text.hpp"
#include "game/server/checks/refusal.hpp"
#include "game/server/checks/secrets.hpp"
#include "game/server/form.hpp"
#include "game/server/replies.hpp"
#include "game/server/requests.hpp"
#include "game/sim/sharing/board_link.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace hopstone {
namespace {

/// A ball from a newer game is shown as the first.
BallId ball_in(const Form& form) {
    const auto* const named = std::ranges::find(ball_names, form.text("ball").value_or(""));
    return named != ball_names.end() ? static_cast<BallId>(named - ball_names.begin()) : BallId::pip;
}

void pass_on_jump(Room& room, int guest, const Form& form) {
    const auto round = static_cast<int>(form.required_number("round", 1, most_rounds));
    const Millis wait = form.required_number("wait_ms", 0, longest_round_jump);
    room.take_jump(guest, round, {wait, form.required_number("hold_ms", 0, longest_round_jump - wait)});
}

/// Carries out any request that only changes the room.
void change_room(Room& room, int guest, std::string_view action, const engine::Request& request, double now) {
    if (action == "POST start") {
        room.start(guest, now);
    } else if (action == "POST jumps") {
        pass_on_jump(room, guest, Form(request.body));
    } else if (action == "PUT lock") {
        room.set_locked(guest, Form(request.body).required_flag("locked"));
    } else if (action == "PUT me") {
        room.set_watching(guest, Form(request.body).required_flag("watch"));
    } else if (action.starts_with("DELETE guests/")) {
        room.remove(static_cast<int>(std::clamp<std::int64_t>(id_in(request), 0, std::numeric_limits<int>::max())),
                    guest);
    } else {
        throw Refusal(404, "there is nothing at that address");
    }
}

} // namespace

engine::Response RoomRoutes::seated(int status, const std::string& code, int id, const std::string& token) const {
    return seat_reply(status, code, link_text({.site = address_, .room = code}), id, token);
}

engine::Response RoomRoutes::open(const engine::Request& request, const Member& member) {
    const Form form = Form::or_empty(request.body);
    const std::string token = form.token();
    const Newcomer opener{member_name(form.text("name").value_or(member.name)), digest_of(token), ball_in(form),
                          form.flag("watch").value_or(true)};
    return seated(201, rooms_.open(opener, member.id, request.sender, stopwatch_()).code, 1, token);
}

engine::Response RoomRoutes::join(const std::string& code, const engine::Request& request) {
    const double now = stopwatch_();
    const Form form = Form::or_empty(request.body);
    const std::string token = form.token();
    RoomList::Entry* known = rooms_.find(code);
    if (const auto id = known != nullptr ? known->room.guest_with(digest_of(token)) : std::nullopt) {
        known->room.hear_from(*id, now);
        return seated(200, code, *id, token);
    }
    RoomList::Entry& entry = rooms_.find_for_stranger(code, request.sender, now);
    const int id =
        entry.room.admit({form.name(), digest_of(token), ball_in(form), form.flag("watch").value_or(false)}, now);
    if (entry.senders.size() < room_limits::senders) {
        entry.senders.insert(request.sender);
    }
    entry.room.update(now);
    return seated(201, code, id, token);
}

RoomRoutes::Caller RoomRoutes::caller_in(const std::string& code, const engine::Request& request) {
    const std::string_view token = token_in(request);
    if (token.empty()) {
        throw Refusal(401, "this needs a guest's token, as in 'Authorization: Bearer TOKEN'");
    }
    RoomList::Entry* entry = rooms_.find(code);
    if (const auto id = entry != nullptr ? entry->room.guest_with(digest_of(token)) : std::nullopt) {
        return {entry->room, *id};
    }
    const std::optional<std::int64_t> member = find_member_(token);
    if (entry != nullptr && member == entry->opener && entry->room.has_guest(1)) {
        return {entry->room, 1};
    }
    // A wrong code and a wrong token get one answer, so that neither tells which codes are in use.
    throw Refusal(404, "you are not in such a room: it may have ended, as all do when the server is restarted");
}

void RoomRoutes::listen(const Caller& caller, const engine::Request& request, const engine::Respond& respond) {
    const std::int64_t after = count_in(request, "after", 0, std::numeric_limits<int>::max());
    const std::int64_t wait = count_in(request, "wait", room_limits::longest_wait, room_limits::longest_wait);
    const bool will_wait = after >= caller.room.log().latest() && wait > 0;
    if (will_wait && rooms_.waiting_requests() >= room_limits::waiting_requests) {
        throw Refusal(503, "too many requests are waiting on this server", 1);
    }
    // A room answers all its readers before it is destroyed.
    const auto answer = [this, caller, respond](const std::string& events) {
        const auto left = static_cast<Millis>(1000 * std::max(caller.room.time_left(stopwatch_()), 0.0));
        respond(events_reply(events, left, caller.room.has_jumped(caller.id)));
    };
    caller.room.listen({caller.id, after, stopwatch_() + static_cast<double>(wait), answer});
}

void RoomRoutes::answer(const engine::Request& request, const engine::Respond& respond) {
    // A code is cut one past its length, since wrong ones are remembered.
    const std::string_view below = std::string_view(request.path).substr(opening_path.size() + 1);
    const std::size_t slash = std::min(below.find('/'), below.size());
    const std::string code = engine::upper_case(below.substr(0, std::min(slash, room_code_length + 1)));
    const std::string action = fmt::format("{} {}", request.method, below.substr(std::min(slash + 1, below.size())));
    if (action == "POST guests") {
        respond(join(code, request));
        return;
    }
    const double now = stopwatch_();
    const Caller caller = caller_in(code, request);
    caller.room.hear_from(caller.id, now);
    if (action == "GET events") {
        caller.room.update(now);
        listen(caller, request, respond);
    } else {
        change_room(caller.room, caller.id, action, request, now);
        respond(health_reply());
    }
    caller.room.update(stopwatch_());
}

} // namespace hopstone
