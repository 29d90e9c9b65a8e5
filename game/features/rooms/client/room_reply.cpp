#include "game/features/rooms/client/room_reply.hpp"

#include "engine/core/error.hpp"
#include "game/sim/runs/player_name.hpp"
#include "game/sim/sharing/board_link.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace hopstone {
namespace {

constexpr int largest_room_number = 1000000000;

int room_number(const nlohmann::json& object, const char* key, int least = 0, int most = largest_room_number) {
    const nlohmann::json& field = object.at(key);
    if (!field.is_number_integer() || field.get<std::int64_t>() < least || field.get<std::int64_t>() > most) {
        throw engine::BadInput(fmt::format("its '{}' is out of range", key));
    }
    return field.get<int>();
}

/// A name that this version does not know gives `otherwise`.
template <typename Enum>
Enum enum_named(const nlohmann::json& name, std::span<const std::string_view> names, Enum otherwise) {
    const auto found = std::ranges::find(names, name.get<std::string>());
    return found != names.end() ? static_cast<Enum>(found - names.begin()) : otherwise;
}

template <typename Read> auto each_guest_of(const nlohmann::json& list, Read read) {
    if (!list.is_array() || list.size() > most_room_guests) {
        throw engine::BadInput("it has too many guests");
    }
    std::vector<decltype(read(list))> all;
    for (const nlohmann::json& one : list) {
        all.push_back(read(one));
    }
    return all;
}

Guest guest_of(const nlohmann::json& guest) {
    return {.id = room_number(guest, "id", 1),
            .name = clean_name(guest.at("name").get<std::string>()),
            .ball = enum_named(guest.at("ball"), ball_names, BallId::pip),
            .watches = guest.at("watch").get<bool>(),
            .hearts = room_number(guest, "hearts", 0, room_hearts),
            .points = room_number(guest, "points"),
            .out_in = room_number(guest, "out_in"),
            .wins = room_number(guest, "wins")};
}

FlownJump flown_jump_of(const nlohmann::json& flown) {
    FlownJump read{.guest = room_number(flown, "id", 1),
                   .result = enum_named(flown.at("result"), result_names, Result::missed),
                   .hearts = room_number(flown, "hearts", 0, room_hearts),
                   .points = room_number(flown, "points"),
                   .out_in = room_number(flown, "out_in")};
    if (flown.contains("hold_ms")) {
        constexpr auto longest = static_cast<int>(longest_round_jump);
        read.jump = Jump{room_number(flown, "wait_ms", 0, longest), room_number(flown, "hold_ms", 0, longest)};
    }
    return read;
}

room_news::Round round_of(const nlohmann::json& event) {
    room_news::Round round{room_number(event, "round", 1, 1000),
                           parse_course(event.at("course").get<std::string>(), "round")};
    // It throws for a course that the game could not show.
    round_world(round.course, round.number);
    return round;
}

room_news::Any news_of(const nlohmann::json& event) {
    const auto type = event.at("type").get<std::string>();
    if (type == "guest") {
        return guest_of(event);
    }
    if (type == "left") {
        return room_news::Left{room_number(event, "id")};
    }
    if (type == "host") {
        return room_news::Host{room_number(event, "id")};
    }
    if (type == "locked") {
        return room_news::Locked{event.at("locked").get<bool>()};
    }
    if (type == "started") {
        return room_news::Started{each_guest_of(event.at("guests"), guest_of), room_number(event, "host"),
                                  event.at("locked").get<bool>()};
    }
    if (type == "round") {
        return round_of(event);
    }
    if (type == "flown") {
        return room_news::Flown{room_number(event, "round"), each_guest_of(event.at("jumps"), flown_jump_of)};
    }
    if (type == "over") {
        return room_news::Over{event.at("winner").is_null() ? 0 : room_number(event, "winner")};
    }
    if (type == "closed") {
        return room_news::Closed{event.at("reason") == "stopped"};
    }
    return room_news::Unknown{};
}

RoomReply room_reply_of(const engine::HttpReply& reply) {
    const auto body = nlohmann::json::parse(reply.body);
    RoomReply read{.status = reply.status};
    if (!read.is_success()) {
        read.error = engine::printable(engine::first_characters(body.at("error").get<std::string>(), 100));
    } else if (body.contains("events")) {
        for (const nlohmann::json& event : body.at("events")) {
            read.events.push_back({room_number(event, "n", 1), news_of(event)});
        }
        read.time_left = room_number(body, "left_ms");
        read.has_jumped = body.at("jumped").get<bool>();
    } else if (body.contains("code")) {
        read.code = room_code_in(body.at("code").get<std::string>()).value();
        read.guest = room_number(body, "id", 1);
    } else if (body.at("status") != "ok") {
        throw engine::BadInput("it is not what was asked for");
    }
    return read;
}

} // namespace

RoomReply read_room_reply(const engine::HttpReply& reply) {
    if (reply.status == 0) {
        return {.error = engine::printable(engine::first_characters(reply.body, 100))};
    }
    try {
        return room_reply_of(reply);
    } catch (const std::exception&) {
        return {.error = fmt::format("the answer, with status {}, is not a room's", reply.status)};
    }
}

} // namespace hopstone
