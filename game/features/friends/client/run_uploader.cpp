#include "game/features/friends/client/run_uploader.hpp"

#include "game/features/friends/client/outbox.hpp"
#include "game/sim/sharing/challenge.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace hopstone {
namespace {

constexpr double first_back_off_ms = 2000;
constexpr double longest_back_off_ms = 300000;
constexpr double put_off_ms = 600000;

Delivery delivery_of(const BoardReply& reply) {
    if (reply.is_success()) {
        return Delivery::taken;
    }
    if (reply.is_final) {
        return Delivery::refused;
    }
    const bool is_about_the_run =
        reply.status == 413 || reply.status == 422 || reply.status == 500 || reply.status == 501;
    return is_about_the_run ? Delivery::put_off : Delivery::failed;
}

} // namespace

RunUploader::Packed RunUploader::pack(Store& store, const Membership& membership,
                                      const std::set<std::int64_t>& put_off) {
    const Outbox outbox = read_outbox(store, {membership.site, membership.player}, put_off);
    if (!outbox.oldest) {
        return {outbox.waiting};
    }
    const WaitingRun& oldest = *outbox.oldest;
    Upload upload{oldest.run.entry.id,
                  fmt::format("chosen={}&date={}", oldest.is_seed_chosen, iso_date(oldest.begun_on))};
    try {
        Challenge run = oldest.run.challenge();
        // The board has its own name for the player.
        run.name.clear();
        upload.challenge = challenge_text(run);
    } catch (const engine::BadInput&) {
        upload.challenge.reset();
    }
    return {outbox.waiting, upload};
}

void RunUploader::update(const Membership& membership, double now, bool may_send) {
    now_ = now;
    if (answer_.is_waiting() || packing_.is_waiting()) {
        return;
    }
    if (!put_off_.empty() && !upload_ && has_looked_ && now >= put_off_until_) {
        put_off_.clear();
        look_again();
    }
    if (!has_looked_) {
        has_looked_ = true;
        packing_ =
            store_.ask([membership, put_off = put_off_](Store& store) { return pack(store, membership, put_off); })
                .then([this](const Packed& packed) { take_packed(packed); });
    } else if (upload_ && may_send && now >= std::max(backs_off_until_, retry_after_until_)) {
        send(membership, *upload_);
    }
}

void RunUploader::take_packed(const Packed& packed) {
    // A store that can't be written would offer the same run for ever.
    const bool is_settled_already = packed.upload && packed.upload->run == last_settled_;
    last_settled_.reset();
    upload_ = is_settled_already ? std::nullopt : packed.upload;
    waiting_ = packed.waiting;
}

void RunUploader::send(const Membership& membership, const Upload& upload) {
    if (upload.challenge) {
        answer_ =
            connection_
                .call({"POST", membership.site + "api/v1/runs?" + upload.query, membership.token, *upload.challenge})
                .then([this, membership](const BoardReply& reply) { take_answer(membership, reply); });
    } else {
        take_answer(membership, {.status = 422, .error = "its replay is damaged or too long", .is_final = true});
    }
}

void RunUploader::take_answer(const Membership& membership, const BoardReply& reply) {
    const Delivery delivery = delivery_of(reply);
    is_held_up_ = delivery == Delivery::put_off || delivery == Delivery::failed;
    if (delivery == Delivery::failed) {
        back_off(reply);
        listener_(delivery, reply);
        return;
    }
    const std::int64_t run = upload_.value().run;
    const bool is_news = delivery != Delivery::put_off || !told_put_off_.contains(run);
    upload_.reset();
    failures_ = 0;
    if (delivery == Delivery::put_off) {
        put_off_.insert(run);
        told_put_off_.insert(run);
        put_off_until_ = now_ + std::max(put_off_ms, 1000.0 * reply.retry_after);
    } else {
        store_.post([site = membership.site, run](Store& store) { take_from_outbox(store, site, run); });
        last_settled_ = run;
        --waiting_;
    }
    look_again();
    if (is_news) {
        listener_(delivery, reply);
    }
}

void RunUploader::back_off(const BoardReply& reply) {
    const double doubled =
        first_back_off_ms * static_cast<double>(1U << static_cast<unsigned>(std::min(failures_, 10)));
    ++failures_;
    backs_off_until_ = now_ + std::min(doubled, longest_back_off_ms);
    retry_after_until_ = now_ + 1000.0 * reply.retry_after;
}

void RunUploader::hurry() {
    backs_off_until_ = 0;
}

void RunUploader::start_over() {
    packing_.cancel();
    answer_.cancel();
    upload_.reset();
    last_settled_.reset();
    put_off_.clear();
    is_held_up_ = false;
    waiting_ = failures_ = 0;
    backs_off_until_ = retry_after_until_ = 0;
    look_again();
}

} // namespace hopstone
