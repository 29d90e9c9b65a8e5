#include "game/server/rooms/room.hpp"

#include "game/server/checks/refusal.hpp"
#include "game/server/rooms/room_events.hpp"
#include "game/server/rooms/room_limits.hpp"
#include "game/sim/course/course_writer.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

namespace hopstone {
namespace {

constexpr double seconds_to_get_ready = 2.5;
/// For the flights, and then for reading the standings.
constexpr double seconds_between_rounds = 4.5;

} // namespace

Room::Room(const Newcomer& opener, std::uint64_t seed, double now) : opened_at_(now), heard_at_(now), seed_(seed) {
    admit(opener, now);
    log_.add(room_event::host(host_));
}

std::optional<int> Room::guest_with(const std::string& digest) const {
    if (std::ranges::find(removed_, digest) != removed_.end()) {
        throw Refusal(403, "the host has removed you from this room");
    }
    const auto seat = std::ranges::find_if(seats_, [&](const auto& one) { return one.second.digest == digest; });
    return seat != seats_.end() ? std::optional(seat->first) : std::nullopt;
}

void Room::hear_from(int id, double now) {
    seats_.at(id).heard_at = now;
    heard_at_ = now;
}

void Room::require_host(int id) const {
    if (id != host_) {
        throw Refusal(403, "only the room's host may do that");
    }
}

void Room::require_room_for_changes() const {
    if (log_.size() >= room_limits::events) {
        throw Refusal(429, "this room has changed too often, and takes no more changes until its next game", 60);
    }
}

std::size_t Room::player_count() const {
    const auto plays = [](const auto& one) { return !one.second.guest.watches; };
    return static_cast<std::size_t>(std::ranges::count_if(seats_, plays));
}

void Room::require_place_to_play() const {
    if (player_count() >= most_room_players) {
        throw Refusal(507, fmt::format("a room has at most {} players", most_room_players));
    }
}

std::vector<Guest> Room::guests() const {
    std::vector<Guest> all;
    all.reserve(seats_.size());
    for (const auto& [id, seat] : seats_) {
        all.push_back(seat.guest);
    }
    return all;
}

int Room::admit(const Newcomer& newcomer, double now) {
    if (is_locked_) {
        throw Refusal(423, "the host has locked this room");
    }
    if (std::ranges::any_of(seats_, [&](const auto& one) { return one.second.name_key == newcomer.name.key; })) {
        throw Refusal(409, "someone in this room has that name");
    }
    if (seats_.size() >= most_room_guests) {
        throw Refusal(507, fmt::format("a room has at most {} guests", most_room_guests));
    }
    if (!newcomer.watches) {
        require_place_to_play();
    }
    require_room_for_changes();
    const Guest guest{
        .id = next_id_++, .name = newcomer.name.shown, .ball = newcomer.ball, .watches = newcomer.watches};
    // A latecomer's first round may be nearly over, so it is not kept waiting.
    seats_.emplace(guest.id, Seat{.guest = guest,
                                  .name_key = newcomer.name.key,
                                  .digest = newcomer.digest,
                                  .is_idle = stage_ == Stage::jumping});
    hear_from(guest.id, now);
    log_.add(room_event::guest(guest));
    return guest.id;
}

void Room::remove(int id, int by) {
    if (id != by) {
        require_host(by);
    }
    const auto seat = seats_.find(id);
    if (seat == seats_.end()) {
        return;
    }
    if (id != by) {
        removed_.push_front(seat->second.digest);
        removed_.resize(std::min(removed_.size(), most_room_guests));
    }
    seats_.erase(seat);
    log_.add(room_event::left(id));
}

void Room::set_watching(int id, bool watches) {
    Guest& guest = seats_.at(id).guest;
    if (guest.watches == watches) {
        return;
    }
    if (stage_ != Stage::lobby && guest.hearts > 0) {
        throw Refusal(409, "a player who is still in cannot stop to watch");
    }
    if (!watches) {
        require_place_to_play();
    }
    require_room_for_changes();
    guest.watches = watches;
    log_.add(room_event::guest(guest));
}

void Room::set_locked(int by, bool is_locked) {
    require_host(by);
    if (is_locked != is_locked_) {
        require_room_for_changes();
        is_locked_ = is_locked;
        log_.add(room_event::locked(is_locked));
    }
}

void Room::start(int by, double now) {
    require_host(by);
    if (stage_ != Stage::lobby) {
        return;
    }
    if (player_count() == 0) {
        throw Refusal(409, "nobody in this room is playing yet");
    }
    for (auto& [id, seat] : seats_) {
        seat.guest.hearts = seat.guest.watches ? 0 : room_hearts;
        seat.guest.points = 0;
        seat.guest.out_in = 0;
        seat.jumped_in.reset();
    }
    ++seed_;
    round_ = 0;
    is_solo_ = player_count() == 1;
    stage_ = Stage::between_rounds;
    due_at_ = now + seconds_to_get_ready;
    log_.forget_events();
    log_.add(room_event::started(guests(), host_, is_locked_));
}

bool Room::has_jumped(int id) const {
    return has_guest(id) && seats_.at(id).jumped_in.test(static_cast<std::size_t>(round_));
}

void Room::take_jump(int id, int round, const Jump& jump) {
    Seat& seat = seats_.at(id);
    if (seat.jumped_in.test(static_cast<std::size_t>(round))) {
        return;
    }
    if (seat.guest.watches) {
        throw Refusal(409, "someone who only watches cannot jump");
    }
    seat.is_idle = false;
    if (stage_ != Stage::jumping || round != round_) {
        throw Refusal(409, fmt::format("round {} is not open", round));
    }
    seat.jumped_in.set(static_cast<std::size_t>(round));
    seat.jump = jump;
    seat.flown = fly_round_jump(start_, jump);
}

bool Room::is_awaited(const Seat& seat) const {
    const bool is_jumping_ghost = !seat.guest.watches && !seat.is_idle;
    return (seat.guest.hearts > 0 || is_jumping_ghost) && !has_jumped(seat.guest.id);
}

// The host is the earliest guest who is listening, so one who stepped out to send the link gets the room back.
void Room::pass_on_host() {
    const auto listener = std::ranges::find_if(
        seats_, [this](const auto& one) { return heard_at_ - one.second.heard_at < room_limits::host_unheard; });
    const auto next = listener != seats_.end() ? listener : seats_.begin();
    if (next != seats_.end() && next->first != host_) {
        host_ = next->first;
        log_.add(room_event::host(host_));
    }
}

void Room::open_round(double now) {
    ++round_;
    const std::string text = course_text(round_course(seed_, round_, round_ > 1 ? &course_ : nullptr));
    // The server flies what the guests will read, to the bit.
    course_ = parse_course(text, "round");
    start_ = round_world(course_, round_);
    stage_ = Stage::jumping;
    due_at_ = now + static_cast<double>(round_clock) / 1000 + room_limits::grace;
    log_.add(room_event::round(round_, text));
}

void Room::fly_round(double now) {
    std::vector<RoundEntry> entries;
    for (auto& [id, seat] : seats_) {
        seat.is_idle = !has_jumped(id);
        if (has_jumped(id) || seat.guest.hearts > 0) {
            entries.push_back({&seat.guest, has_jumped(id) ? seat.flown : RoundResult{}});
        }
    }
    settle_round(entries, round_);
    std::vector<room_event::Flown> jumps;
    jumps.reserve(entries.size());
    for (const auto& [guest, flown] : entries) {
        const auto jump = has_jumped(guest->id) ? std::optional(seats_.at(guest->id).jump) : std::nullopt;
        jumps.push_back({*guest, jump, flown.result});
    }
    log_.add(room_event::flown(round_, jumps));

    const std::vector<Guest> ranked = ranked_guests(guests());
    const auto still_in = std::ranges::count_if(ranked, [](const Guest& guest) { return guest.hearts > 0; });
    if (still_in <= (is_solo_ ? 0 : 1) || round_ == most_rounds) {
        end_game(ranked);
    } else {
        stage_ = Stage::between_rounds;
        // Each ball waits for the moving platform to come round to where it was for that guest.
        due_at_ = now + seconds_between_rounds + engine::seconds_of(cycle_of_round(start_));
    }
}

void Room::end_game(const std::vector<Guest>& ranked) {
    stage_ = Stage::lobby;
    if (ranked.empty()) {
        log_.add(room_event::over(std::nullopt));
        return;
    }
    Guest& winner = seats_.at(ranked.front().id).guest;
    ++winner.wins;
    log_.add(room_event::guest(winner));
    log_.add(room_event::over(winner.id));
}

void Room::update(double now) {
    pass_on_host();
    if (stage_ == Stage::between_rounds && now >= due_at_) {
        open_round(now);
    }
    const bool waits = std::ranges::any_of(seats_, [this](const auto& one) { return is_awaited(one.second); });
    if (stage_ == Stage::jumping && (!waits || now >= due_at_)) {
        fly_round(now);
    }
    log_.answer_readers(now);
}

void Room::close(std::string_view reason, std::string_view message) {
    log_.add(room_event::closed(reason, message));
    log_.answer_readers(std::numeric_limits<double>::infinity());
}

bool Room::has_expired(double now) const {
    return seats_.empty() || now - opened_at_ > room_limits::life || now - heard_at_ > room_limits::life_unheard;
}

} // namespace hopstone
