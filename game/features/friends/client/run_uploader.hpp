#pragma once

#include "game/features/friends/client/board_connection.hpp"
#include "game/features/friends/client/membership.hpp"
#include "game/store/async_store.hpp"

#include <functional>
#include <set>

namespace hopstone {

/// What became of one try at sending a run.
enum class Delivery : std::uint8_t {
    taken,
    /// The board will never take the run, which has left the outbox.
    refused,
    /// The board cannot take this run yet. It stays, and those behind it go first.
    put_off,
    /// The board can take no run just now.
    failed
};

/// Takes a player's outbox to the board, oldest first. A run leaves it only when the board has it, or says that it
/// never will.
class RunUploader {
public:
    using Listener = std::function<void(Delivery, const BoardReply&)>;

    /// `listener` hears each answer, but only once that the same run is put off.
    RunUploader(AsyncStore& store, BoardConnection& connection, Listener listener)
        : store_(store), connection_(connection), listener_(std::move(listener)) {}

    /// Call each frame, with the wall clock in milliseconds. Unless it `may_send`, it only counts.
    void update(const Membership& membership, double now, bool may_send);
    /// Call when a run may have finished.
    void look_again() { has_looked_ = false; }
    /// Call when the board is known to be there. It ends a wait, unless the board asked for that.
    void hurry();
    /// Forgets the run that is being sent, which was another player's.
    void start_over();

    [[nodiscard]] std::int64_t waiting() const { return waiting_; }
    /// Whether the last run that was tried is still waiting.
    [[nodiscard]] bool is_held_up() const { return is_held_up_; }
    /// Whether any run is waiting besides those that the board has put off.
    [[nodiscard]] bool has_more_to_send() const { return waiting_ > std::ssize(put_off_); }

private:
    struct Upload {
        std::int64_t run = 0;
        std::string query{};
        /// Nothing if the run can't be made into a challenge.
        std::optional<std::string> challenge{};
    };

    struct Packed {
        std::int64_t waiting = 0;
        std::optional<Upload> upload{};
    };

    static Packed pack(Store& store, const Membership& membership, const std::set<std::int64_t>& put_off);
    void take_packed(const Packed& packed);
    void send(const Membership& membership, const Upload& upload);
    void take_answer(const Membership& membership, const BoardReply& reply);
    void back_off(const BoardReply& reply);

    AsyncStore& store_;
    BoardConnection& connection_;
    Listener listener_;

    bool has_looked_ = false;
    engine::Callback packing_;
    std::optional<Upload> upload_;
    engine::Callback answer_;
    /// The wall clock, as update() last had it.
    double now_ = 0;
    std::int64_t waiting_ = 0;
    bool is_held_up_ = false;
    std::optional<std::int64_t> last_settled_;

    std::set<std::int64_t> put_off_;
    double put_off_until_ = 0;
    std::set<std::int64_t> told_put_off_;

    int failures_ = 0;
    double backs_off_until_ = 0;
    double retry_after_until_ = 0;
};

} // namespace hopstone
