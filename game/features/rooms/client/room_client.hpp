#pragma once

#include "game/features/rooms/client/room_connection.hpp"
#include "game/features/rooms/client/room_state.hpp"
#include "game/features/rooms/client/seat.hpp"

namespace hopstone {

/// One guest's side of a room. It listens for events and sends the guest's jump, and tries both again until they get
/// through. Times are milliseconds on the wall clock.
class RoomClient {
public:
    using Refused = std::function<void(const RoomReply&)>;

    /// `refused` is told when one of the requests below has failed.
    RoomClient(RoomConnection& connection, Seat seat, int guest, Refused refused)
        : connection_(connection), seat_(std::move(seat)), guest_(guest), refused_(std::move(refused)) {}

    /// Call each frame.
    void update(double now);
    void send_jump(const Jump& jump);

    void start() { ask("POST", "start", "{}"); }
    void set_locked(bool is_locked);
    void set_watching(bool watches);
    void remove(int guest);

    [[nodiscard]] const RoomState& room() const { return room_; }
    [[nodiscard]] const Seat& seat() const { return seat_; }
    [[nodiscard]] int own_id() const { return guest_; }
    [[nodiscard]] bool is_host() const { return room_.host == guest_; }
    /// When this guest's clock for the round runs out. It is short if the round was heard of too late for all of it.
    [[nodiscard]] double deadline() const { return deadline_; }
    [[nodiscard]] bool has_jumped() const { return has_jumped_; }
    [[nodiscard]] bool is_out_of_touch() const;

private:
    void ask(const char* method, std::string_view route, std::string body);
    void listen();
    void take_events(const RoomReply& reply);
    void post_jump();

    RoomConnection& connection_;
    Seat seat_;
    int guest_;
    Refused refused_;
    RoomState room_;
    engine::CallbackSet callbacks_;

    double now_ = 0;
    double listen_at_ = 0;
    std::optional<double> heard_at_;
    /// Counts the requests for events, since only the latest one's reply leads to another.
    int listenings_ = 0;

    double deadline_ = 0;
    bool has_jumped_ = false;
    std::optional<Jump> unconfirmed_;
    double resend_at_ = 0;
};

} // namespace hopstone
