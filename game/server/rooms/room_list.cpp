#include "game/server/rooms/room_list.hpp"

#include "game/server/checks/refusal.hpp"
#include "game/server/checks/secrets.hpp"

#include <fmt/format.h>

namespace hopstone {

RoomList::Entry& RoomList::open(const Newcomer& opener, std::int64_t member, const std::string& sender, double now) {
    for (auto& [code, entry] : rooms_) {
        if (entry.opener == member && entry.room.guest_with(opener.digest) == 1) {
            return entry;
        }
    }
    if (rooms_.size() >= room_limits::rooms) {
        throw Refusal(503, fmt::format("this server has {} rooms open, which is its limit", room_limits::rooms), 60);
    }
    openings_.require_turn(std::to_string(member), now, "too many rooms have been opened");
    openings_.spend(std::to_string(member), now);
    std::string code = new_room_code();
    while (rooms_.contains(code)) {
        code = new_room_code();
    }
    return rooms_.emplace(code, Entry{code, Room(opener, new_seed(), now), member, {sender}}).first->second;
}

RoomList::Entry* RoomList::find(const std::string& code) {
    const auto found = rooms_.find(code);
    return found != rooms_.end() ? &found->second : nullptr;
}

RoomList::Entry& RoomList::find_for_stranger(const std::string& code, const std::string& sender, double now) {
    constexpr std::size_t most_remembered = 20000;
    Entry* entry = find(code);
    // One pupil's guessing must not keep the rest of the class out of the room that some of them are in.
    if (entry != nullptr && entry->senders.contains(sender)) {
        return *entry;
    }
    // Unless a right code waits too, codes could be tried at full speed.
    wrong_codes_.require_turn(sender, now, "there have been too many wrong codes from this address");
    if (entry != nullptr) {
        return *entry;
    }
    if (tried_.size() >= most_remembered) {
        tried_.clear();
    }
    // A whole class may scan the same old code.
    const bool is_new = tried_.emplace(sender, code).second;
    if (is_new) {
        wrong_codes_.spend(sender, now);
    }
    throw Refusal(404, "there is no room with that code");
}

void RoomList::update(double now) {
    for (auto entry = rooms_.begin(); entry != rooms_.end();) {
        Room& room = entry->second.room;
        if (room.has_expired(now)) {
            room.close("ended", "this room has ended");
            entry = rooms_.erase(entry);
        } else {
            room.update(now);
            ++entry;
        }
    }
}

void RoomList::close_all() {
    for (auto& [code, entry] : rooms_) {
        entry.room.close("stopped", "the server has been stopped or restarted, and its rooms have ended");
    }
    rooms_.clear();
}

std::size_t RoomList::waiting_requests() const {
    std::size_t count = 0;
    for (const auto& [code, entry] : rooms_) {
        count += entry.room.log().readers();
    }
    return count;
}

} // namespace hopstone
