#include "game/features/rooms/client/room_state.hpp"

#include "engine/core/overloaded.hpp"

#include <algorithm>

namespace hopstone {
namespace {

void apply_guest(RoomState& room, const Guest& guest) {
    const auto known = std::ranges::find(room.guests, guest.id, &Guest::id);
    if (known != room.guests.end()) {
        *known = guest;
    } else if (room.guests.size() < most_room_guests) {
        room.guests.push_back(guest);
    }
}

void apply_flights(RoomState& room, const room_news::Flown& flown) {
    if (room.stage != RoomState::Stage::jumping || flown.round != room.round) {
        return;
    }
    room.stage = RoomState::Stage::flown;
    room.jumps = flown.jumps;
    room.guests_before = room.guests;
    for (const FlownJump& jump : flown.jumps) {
        if (const auto guest = std::ranges::find(room.guests, jump.guest, &Guest::id); guest != room.guests.end()) {
            guest->hearts = jump.hearts;
            guest->points = jump.points;
            guest->out_in = jump.out_in;
        }
    }
}

} // namespace

void RoomState::apply(const RoomEvent& event) {
    if (event.number <= latest_event) {
        return;
    }
    latest_event = event.number;
    const auto begin = [this](Stage next, int number) {
        stage = next;
        round = number;
        round_event = latest_event;
        jumps.clear();
    };
    std::visit(engine::Overloaded{[this](const Guest& guest) { apply_guest(*this, guest); },
                                  [this](const room_news::Left& left) {
                                      std::erase_if(guests, [&](const Guest& guest) { return guest.id == left.guest; });
                                  },
                                  [this](const room_news::Host& passed) { host = passed.guest; },
                                  [this](const room_news::Locked& locked) { is_locked = locked.is_locked; },
                                  [&](const room_news::Started& started) {
                                      guests = started.guests;
                                      host = started.host;
                                      is_locked = started.is_locked;
                                      begin(Stage::starting, 0);
                                  },
                                  [&](const room_news::Round& opened) {
                                      course = opened.course;
                                      begin(Stage::jumping, opened.number);
                                  },
                                  [this](const room_news::Flown& flown) { apply_flights(*this, flown); },
                                  [this](const room_news::Over& over) {
                                      stage = Stage::over;
                                      winner = over.winner;
                                  },
                                  [this](const room_news::Closed& closed) {
                                      ending = closed.by_server ? Ending::server_stopped : Ending::ended;
                                  },
                                  [](room_news::Unknown) {}},
               event.news);
}

const Guest* RoomState::guest_numbered(int id) const {
    const auto guest = std::ranges::find(guests, id, &Guest::id);
    return guest != guests.end() ? &*guest : nullptr;
}

} // namespace hopstone
