#pragma once

#include "game/board/client/board_line.hpp"
#include "game/board/client/membership.hpp"
#include "game/records/archive.hpp"

#include <functional>

namespace hopstone {

/// Takes the outbox to the board, oldest first. A run leaves it only once the board has answered for that run.
class Courier {
public:
    /// `told` hears each answer.
    Courier(Archive& archive, BoardLine& line, BoardLine::Then told)
        : archive_(archive), line_(line), told_(std::move(told)) {}

    /// Call each frame, with the wall clock in milliseconds.
    void update(const Membership& membership, double now);
    /// Call when a run may have finished.
    void look_again() { has_looked_ = false; }
    /// Call when the board is known to be there. It ends a wait, unless the board asked for that.
    void hurry();
    /// Forgets the run in hand, which was for another board.
    void start_over();

    [[nodiscard]] std::int64_t waiting() const { return waiting_; }

private:
    struct Parcel {
        std::int64_t waiting = 0;
        /// 0 if there is none.
        std::int64_t run = 0;
        bool is_seed_chosen = false;
        /// Empty if the run can't be made into one.
        std::string challenge{};
    };

    static Parcel next_parcel(Store& store);
    void send(const Membership& membership);
    void take_answer(const BoardReply& reply, double now);
    void settle();

    Archive& archive_;

    BoardLine& line_;
    BoardLine::Then told_;

    bool has_looked_ = false;
    std::shared_future<Parcel> packing_;
    Parcel parcel_;
    BoardAnswer answer_;
    std::int64_t waiting_ = 0;
    std::int64_t settled_last_ = 0;
    int failures_ = 0;
    double backs_off_until_ = 0;
    double is_barred_until_ = 0;
};

} // namespace hopstone
