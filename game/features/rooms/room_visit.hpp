#pragma once

#include "game/features/rooms/client/room_client.hpp"
#include "game/features/rooms/round_match.hpp"
#include "game/features/rooms/round_view.hpp"
#include "game/ui/access/ear_guide.hpp"
#include "game/ui/host.hpp"
#include "game/ui/ui.hpp"

namespace hopstone {

/// A guest's time in a room. It turns the room's news into rounds to play and flights to watch, with their sounds.
class RoomVisit {
public:
    /// It lags the room's own stage while the balls fly.
    enum class Showing : std::uint8_t { lobby, getting_ready, aiming, waiting, flights, standings, podium };

    RoomVisit(Ui& ui, Host& host, RoomConnection& connection, const Seat& seat, int guest);

    void take(const Input& input);
    void let_go() { match_->let_go(); }
    /// `open` is the part of the window that no card covers, in pixels.
    void update(double now, const Bounds& open);
    void draw(DrawList& list) const { view_.draw(list, *match_, {players_, client_.own_id()}); }

    [[nodiscard]] RoomClient& client() { return client_; }
    [[nodiscard]] const RoomClient& client() const { return client_; }
    [[nodiscard]] const RoundMatch& match() const { return *match_; }
    [[nodiscard]] Showing showing() const { return showing_; }
    /// Those in the game, best first, as far as the flights have shown.
    [[nodiscard]] std::span<const Guest> ranked() const { return ranked_; }
    [[nodiscard]] bool is_playing() const;
    [[nodiscard]] Phrase guide_caption() const { return guide_.caption(); }
    /// Of this guest's clock.
    [[nodiscard]] Seconds time_left() const { return std::max(client_.deadline() - now_, 0.0) / 1000; }
    /// What this guest's jump came to, once the balls have landed.
    [[nodiscard]] const Phrase& own_result() const { return own_result_; }

private:
    void follow_room();
    void catch_up(double wall);
    [[nodiscard]] Showing what_to_show() const;
    void announce();
    [[nodiscard]] Phrase describe_own_result() const;

    Ui& ui_;
    Host& host_;
    RoomClient client_;
    std::unique_ptr<RoundMatch> match_;
    RoundView view_;
    EarGuide guide_;
    Showing showing_ = Showing::lobby;
    std::int64_t seen_event_ = 0;
    std::int64_t round_event_ = 0;
    std::vector<Guest> ranked_;
    std::vector<Guest> players_;
    Phrase own_result_;
    double now_ = 0;
};

} // namespace hopstone
