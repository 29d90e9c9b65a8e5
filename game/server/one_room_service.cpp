#include "game/server/one_room_service.hpp"

#include "game/server/checks/board_limits.hpp"
#include "game/server/checks/refusal.hpp"
#include "game/server/checks/secrets.hpp"
#include "game/server/replies.hpp"
#include "game/server/requests.hpp"

namespace hopstone {

OneRoomService::OneRoomService(Options options)
    : options_(std::move(options)),
      rooms_(options_.address, options_.stopwatch, [](std::string_view /*token*/) { return std::nullopt; }),
      site_(options_.site_folder, options_.address) {}

engine::Service::Admission OneRoomService::admit(const engine::Request& /*request*/) {
    return {.longest_body = board_limits::form_bytes};
}

void OneRoomService::route(const engine::Request& request, const engine::Respond& respond) {
    if (request.method == "OPTIONS") {
        respond(preflight_reply());
    } else if (request.path == RoomRoutes::opening_path && request.method == "POST") {
        if (has_opened_ || !is_same_secret(token_in(request), options_.opener_token)) {
            throw Refusal(403, "this server has one room, which only its host opens");
        }
        respond(rooms_.open(request, {.id = 1, .name = "Host"}));
        has_opened_ = true;
    } else if (request.path.starts_with(std::string(RoomRoutes::opening_path) + '/')) {
        rooms_.answer(request, respond);
    } else if (request.method == "GET" || request.method == "HEAD") {
        site_.answer(request, respond, executor_);
    } else {
        throw Refusal(404, "there is nothing at that address");
    }
}

void OneRoomService::answer(engine::Request request, engine::Respond respond) {
    if (std::optional<engine::Response> failure = catch_as_reply([&] { route(request, respond); })) {
        respond(std::move(*failure));
    }
}

engine::Response OneRoomService::refusal(int status, const std::string& cause) const {
    return error_reply(status, cause);
}

void OneRoomService::tick() {
    rooms_.tick();
    options_.report(has_opened_ && !rooms_.has_rooms());
}

} // namespace hopstone
