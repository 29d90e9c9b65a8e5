#include "game/features/rooms/client/room_client.hpp"

#include <fmt/format.h>

namespace hopstone {
namespace {

/// A short wait, so that a request that is lost without a word costs less than a round.
constexpr int listening_seconds = 3;
constexpr double lost_after_ms = 1000 * listening_seconds + 1500;
constexpr double after_failure_ms = 400;
constexpr double resend_after_ms = 500;
constexpr double out_of_touch_ms = 6000;
/// The clock ends this long before the server's does, for the news to have come and the jump to go back.
constexpr Millis time_on_the_way = 2200;

} // namespace

void RoomClient::update(double now) {
    now_ = now;
    heard_at_ = heard_at_.value_or(now);
    if (room_.ending) {
        return;
    }
    if (now >= listen_at_) {
        listen();
    }
    if (unconfirmed_ && now >= resend_at_) {
        post_jump();
    }
}

bool RoomClient::is_out_of_touch() const {
    return now_ - heard_at_.value_or(now_) > out_of_touch_ms;
}

void RoomClient::listen() {
    listen_at_ = now_ + lost_after_ms;
    const std::string route = fmt::format("events?after={}&wait={}", room_.latest_event, listening_seconds);
    const auto take = [this, listening = ++listenings_, asked_at = now_](RoomReply reply) {
        // A reply that lay unread while a phone slept may be as old as its request.
        reply.time_left -= now_ - asked_at > lost_after_ms ? static_cast<Millis>(now_ - asked_at) : 0;
        take_events(reply);
        if (listening == listenings_) {
            listen_at_ = reply.is_success() ? now_ : now_ + after_failure_ms;
        }
    };
    callbacks_.add(connection_.call({"GET", seat_.url_of(route), seat_.token}).then(take));
}

void RoomClient::take_events(const RoomReply& reply) {
    if (reply.status == 403 || reply.status == 404) {
        room_.ending =
            room_.ending.value_or(reply.status == 403 ? RoomState::Ending::removed : RoomState::Ending::ended);
    }
    if (!reply.is_success()) {
        return;
    }
    heard_at_ = now_;
    const std::int64_t earlier_round = room_.round_event;
    for (const RoomEvent& event : reply.events) {
        room_.apply(event);
    }
    if (room_.round_event != earlier_round) {
        deadline_ = now_ + static_cast<double>(std::min(round_clock, reply.time_left - time_on_the_way));
        has_jumped_ = reply.has_jumped;
        unconfirmed_.reset();
    }
    if (room_.stage != RoomState::Stage::jumping) {
        unconfirmed_.reset();
    }
}

void RoomClient::send_jump(const Jump& jump) {
    has_jumped_ = true;
    unconfirmed_ = jump;
    post_jump();
}

void RoomClient::post_jump() {
    resend_at_ = now_ + resend_after_ms;
    const std::string body =
        fmt::format(R"({{"round":{},"wait_ms":{},"hold_ms":{}}})", room_.round, unconfirmed_->wait, unconfirmed_->hold);
    const auto take = [this, round = room_.round_event](const RoomReply& reply) {
        const bool is_settled = reply.status != 0 && reply.status < 500;
        if (is_settled && round == room_.round_event) {
            unconfirmed_.reset();
        }
    };
    callbacks_.add(connection_.call({"POST", seat_.url_of("jumps"), seat_.token, body}).then(take));
}

void RoomClient::ask(const char* method, std::string_view route, std::string body) {
    const auto take = [this](const RoomReply& reply) {
        if (!reply.is_success()) {
            refused_(reply);
        }
    };
    callbacks_.add(connection_.call({method, seat_.url_of(route), seat_.token, std::move(body)}).then(take));
}

void RoomClient::set_locked(bool is_locked) {
    ask("PUT", "lock", fmt::format(R"({{"locked":{}}})", is_locked));
}

void RoomClient::set_watching(bool watches) {
    ask("PUT", "me", fmt::format(R"({{"watch":{}}})", watches));
}

void RoomClient::remove(int guest) {
    ask("DELETE", fmt::format("guests/{}", guest), {});
}

} // namespace hopstone
