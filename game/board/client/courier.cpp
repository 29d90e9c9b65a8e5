#include "game/board/client/courier.hpp"

#include "game/records/outbox.hpp"
#include "game/sharing/challenge.hpp"

#include <algorithm>
#include <utility>

namespace hopstone {

namespace {

constexpr double first_back_off_ms = 2000;
constexpr double longest_back_off_ms = 300000;

} // namespace

Courier::Parcel Courier::next_parcel(Store& store) {
    const Outbox outbox = read_outbox(store);
    if (!outbox.oldest) {
        return {};
    }
    Parcel parcel{outbox.waiting, outbox.oldest->entry.id, outbox.oldest->entry.is_seed_chosen};
    try {
        Challenge run = challenge_of(outbox.oldest->replay());
        // The board has its own name for the player.
        run.name.clear();
        parcel.challenge = challenge_text(run);
    } catch (const engine::BadInput&) {
        parcel.challenge.clear();
    }
    return parcel;
}

void Courier::update(const Membership& membership, double now) {
    if (engine::is_ready(answer_)) {
        take_answer(std::exchange(answer_, {}).get(), now);
    }
    if (engine::is_ready(packing_)) {
        parcel_ = std::exchange(packing_, {}).get();
        waiting_ = parcel_.waiting;
        // A store that can't be written would offer the same run for ever.
        parcel_.run = parcel_.run != std::exchange(settled_last_, 0) ? parcel_.run : 0;
    }
    if (answer_.valid() || packing_.valid()) {
        return;
    }
    if (!std::exchange(has_looked_, true)) {
        packing_ = archive_.ask(next_parcel);
    } else if (parcel_.run != 0 && now >= std::max(backs_off_until_, is_barred_until_)) {
        send(membership);
    }
}

void Courier::send(const Membership& membership) {
    if (parcel_.challenge.empty()) {
        told_({.status = 422, .error = "its replay is damaged or too long"});
        settle();
        return;
    }
    answer_ = line_.call({"POST", membership.site + "api/v1/runs" + (parcel_.is_seed_chosen ? "?chosen=true" : ""),
                          membership.token, parcel_.challenge});
}

void Courier::take_answer(const BoardReply& reply, double now) {
    // Sending it again could change neither of these.
    const bool is_refused = reply.status == 413 || reply.status == 422;
    if (reply.is_success() || is_refused) {
        settle();
    } else {
        const double back_off =
            first_back_off_ms * static_cast<double>(1U << static_cast<unsigned>(std::min(failures_++, 10)));
        backs_off_until_ = now + std::min(back_off, longest_back_off_ms);
        is_barred_until_ = now + 1000.0 * reply.retry_after;
    }
    told_(reply);
}

void Courier::settle() {
    settled_last_ = std::exchange(parcel_, {}).run;
    archive_.post([run = settled_last_](Store& store) { take_from_outbox(store, run); });
    failures_ = 0;
    look_again();
}

void Courier::hurry() {
    backs_off_until_ = 0;
}

void Courier::start_over() {
    packing_ = {};
    answer_ = {};
    parcel_ = {};
    waiting_ = failures_ = 0;
    backs_off_until_ = is_barred_until_ = 0;
    look_again();
}

} // namespace hopstone
