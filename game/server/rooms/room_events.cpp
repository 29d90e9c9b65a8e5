#include "game/server/rooms/room_events.hpp"

#include <nlohmann/json.hpp>

namespace hopstone::room_event {
namespace {

using Json = nlohmann::ordered_json;

std::string event_text(std::string_view type, const Json& fields) {
    Json event{{"type", type}};
    event.update(fields);
    return event.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json guest_json(const Guest& one) {
    return {{"id", one.id},         {"name", one.name},     {"ball", name_of(one.ball)}, {"watch", one.watches},
            {"hearts", one.hearts}, {"points", one.points}, {"out_in", one.out_in},      {"wins", one.wins}};
}

} // namespace

std::string guest(const Guest& guest) {
    return event_text("guest", guest_json(guest));
}

std::string left(int id) {
    return event_text("left", {{"id", id}});
}

std::string host(int id) {
    return event_text("host", {{"id", id}});
}

std::string locked(bool is_locked) {
    return event_text("locked", {{"locked", is_locked}});
}

std::string started(std::span<const Guest> guests, int host, bool is_locked) {
    Json list = Json::array();
    for (const Guest& one : guests) {
        list.push_back(guest_json(one));
    }
    return event_text("started", {{"host", host}, {"locked", is_locked}, {"guests", std::move(list)}});
}

std::string round(int number, const std::string& course) {
    return event_text("round", {{"round", number}, {"course", course}});
}

std::string flown(int round, std::span<const Flown> jumps) {
    Json list = Json::array();
    for (const Flown& one : jumps) {
        Json entry{{"id", one.guest.id},
                   {"result", name_of(one.result)},
                   {"hearts", one.guest.hearts},
                   {"points", one.guest.points},
                   {"out_in", one.guest.out_in}};
        if (one.jump) {
            entry["wait_ms"] = one.jump->wait;
            entry["hold_ms"] = one.jump->hold;
        }
        list.push_back(std::move(entry));
    }
    return event_text("flown", {{"round", round}, {"jumps", std::move(list)}});
}

std::string over(std::optional<int> winner) {
    return event_text("over", {{"winner", winner ? Json(*winner) : Json()}});
}

std::string closed(std::string_view reason, std::string_view message) {
    return event_text("closed", {{"reason", reason}, {"message", message}});
}

} // namespace hopstone::room_event
