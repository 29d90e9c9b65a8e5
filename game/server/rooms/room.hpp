#pragma once

#include "game/server/checks/member_name.hpp"
#include "game/server/rooms/event_log.hpp"
#include "game/sim/rooms/guest.hpp"

#include <bitset>
#include <deque>
#include <map>

namespace hopstone {

/// Someone who asks for a seat.
struct Newcomer {
    MemberName name;
    /// The digest of the token that will be theirs.
    std::string digest;
    BallId ball = BallId::pip;
    bool watches = false;
};

/// One room's guests and its game. Guests go by their ids, times are in seconds, and what is not allowed throws
/// Refusal. Call update() after any change, so that those who wait are told.
class Room {
public:
    /// The opener is guest 1, and the host.
    Room(const Newcomer& opener, std::uint64_t seed, double now);

    /// The guest whose token has this digest. Throws if the host has removed them.
    [[nodiscard]] std::optional<int> guest_with(const std::string& digest) const;
    [[nodiscard]] bool has_guest(int id) const { return seats_.contains(id); }
    void hear_from(int id, double now);

    int admit(const Newcomer& newcomer, double now);
    /// A guest may leave, and the host may remove anyone.
    void remove(int id, int by);
    void set_watching(int id, bool watches);
    void set_locked(int by, bool is_locked);
    /// During a game it does nothing, so that a second press is harmless.
    void start(int by, double now);
    void take_jump(int id, int round, const Jump& jump);
    void listen(EventLog::Reader reader) { log_.add_reader(std::move(reader)); }

    /// Moves the game on, and answers those who wait.
    void update(double now);
    /// Answers everyone who waits, for the last time.
    void close(std::string_view reason, std::string_view message);

    [[nodiscard]] bool has_expired(double now) const;
    [[nodiscard]] const EventLog& log() const { return log_; }
    /// Until the round that is open takes no more jumps; 0 if none is.
    [[nodiscard]] double time_left(double now) const { return stage_ == Stage::jumping ? due_at_ - now : 0; }
    /// In the latest round.
    [[nodiscard]] bool has_jumped(int id) const;

private:
    enum class Stage : std::uint8_t { lobby, between_rounds, jumping };

    struct Seat {
        Guest guest;
        std::string name_key;
        std::string digest;
        double heard_at = 0;
        std::bitset<most_rounds + 1> jumped_in{};
        Jump jump{};
        RoundResult flown{};
        /// A round waits for a ghost only while it keeps jumping.
        bool is_idle = false;
    };

    void require_host(int id) const;
    void require_room_for_changes() const;
    void require_place_to_play() const;
    [[nodiscard]] std::size_t player_count() const;
    [[nodiscard]] std::vector<Guest> guests() const;
    [[nodiscard]] bool is_awaited(const Seat& seat) const;
    void pass_on_host();
    void open_round(double now);
    void fly_round(double now);
    void end_game(const std::vector<Guest>& ranked);

    std::map<int, Seat> seats_;
    int next_id_ = 1;
    int host_ = 1;
    bool is_locked_ = false;
    /// The digests of the latest guests whom the host removed, so that they can be told so.
    std::deque<std::string> removed_;
    EventLog log_;
    double opened_at_;
    double heard_at_;

    std::uint64_t seed_;
    Stage stage_ = Stage::lobby;
    /// When the stage ends, outside the lobby.
    double due_at_ = 0;
    bool is_solo_ = false;
    int round_ = 0;
    Course course_;
    World start_;
};

} // namespace hopstone
