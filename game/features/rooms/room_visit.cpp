#include "game/features/rooms/room_visit.hpp"

#include "game/features/rooms/room_widgets.hpp"
#include "game/sim/course/solver.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

constexpr Seconds seconds_before_podium = 2;

/// What lies behind the lobby.
World lobby_world() {
    return round_world(round_course(0, 1, nullptr), 1);
}

} // namespace

RoomVisit::RoomVisit(Ui& ui, Host& host, RoomConnection& connection, const Seat& seat, int guest)
    : ui_(ui), host_(host), client_(connection, seat, guest,
                                    [&ui](const RoomReply& reply) { ui.notify(room_failure_text(reply, ui.words())); }),
      match_(std::make_unique<RoundMatch>(lobby_world())), view_(ui.looks(), match_->stage()),
      guide_(ui, connection.executor()) {}

bool RoomVisit::is_playing() const {
    const Guest* own = client_.room().guest_numbered(client_.own_id());
    return own != nullptr && !own->watches;
}

void RoomVisit::take(const Input& input) {
    if (showing_ == Showing::aiming && static_cast<double>(input.time) <= client_.deadline()) {
        catch_up(static_cast<double>(input.time));
        match_->take(input, charge_style_of(ui_.settings()));
    }
}

void RoomVisit::catch_up(double wall) {
    while (match_->advance(wall)) {
        const MatchUpdate& update = match_->last_update();
        view_.note(update.events);
        ui_.sounds().play(update.events, ui_.looks().ball);
        if (update.has(Cue::notched)) {
            ui_.sounds().charge_tone().notch(match_->charge().value_or(0));
        }
        if (update.has(Cue::stalled)) {
            match_->let_go();
        }
    }
    // A room waits for nobody, so its match is never paused.
    if (!match_->running()) {
        match_->start(static_cast<Millis>(wall), 1.0);
    }
    if (match_->jump() && !client_.has_jumped() && client_.room().round_event == round_event_) {
        client_.send_jump(*match_->jump());
        host_.log("launch", {{"hold_ms", match_->jump()->hold}, {"wait_ms", match_->jump()->wait}});
        ui_.sounds().click();
    }
}

void RoomVisit::follow_room() {
    const RoomState& room = client_.room();
    if (room.round_event != round_event_) {
        round_event_ = room.round_event;
        match_ = std::make_unique<RoundMatch>(room.round > 0 ? round_world(room.course, room.round) : lobby_world());
        // A round that follows one of the same stage must be announced too.
        showing_ = Showing::lobby;
    }
    const bool has_flown = room.stage == RoomState::Stage::flown || room.stage == RoomState::Stage::over;
    if (has_flown && !match_->is_flown()) {
        match_->fly_all(room.jumps, room.guests_before, client_.own_id());
    }
}

RoomVisit::Showing RoomVisit::what_to_show() const {
    using Stage = RoomState::Stage;
    const Stage stage = client_.room().stage;
    if (stage == Stage::lobby || stage == Stage::starting) {
        return stage == Stage::lobby ? Showing::lobby : Showing::getting_ready;
    }
    if (stage == Stage::jumping) {
        return is_playing() && !client_.has_jumped() && time_left() > 0 ? Showing::aiming : Showing::waiting;
    }
    const std::optional<Seconds> settled = match_->since_settled();
    if (!settled) {
        return Showing::flights;
    }
    return stage == Stage::over && *settled > seconds_before_podium ? Showing::podium : Showing::standings;
}

Phrase RoomVisit::describe_own_result() const {
    const RoomState& room = client_.room();
    const Words& words = ui_.words();
    const auto flown = std::ranges::find(room.jumps, client_.own_id(), &FlownJump::guest);
    const auto before = std::ranges::find(room.guests_before, client_.own_id(), &Guest::id);
    if (flown == room.jumps.end() || before == room.guests_before.end()) {
        return {};
    }
    if (advances(flown->result)) {
        const std::string_view said = words[flown->result == Result::perfect ? "room.perfect" : "room.landed"];
        return before->hearts > 0 ? Phrase::format("{} +{}", said, flown->points - before->points) : Phrase(said);
    }
    if (before->hearts > 0 && flown->hearts == before->hearts) {
        return words["room.all_spared"];
    }
    if (!flown->jump) {
        return words["room.no_jump"];
    }
    const std::optional<Window> window = JumpSolver(round_world(room.course, room.round)).aimed_window(*flown->jump, 1);
    const Millis error = window ? window->miss_by(flown->jump->hold) : 0;
    return error == 0 ? Phrase(words["room.missed"])
                      : words.say(error < 0 ? "miss.short" : "miss.long", std::abs(error));
}

void RoomVisit::announce() {
    const RoomState& room = client_.room();
    if (showing_ == Showing::getting_ready) {
        ui_.sounds().set_piece_begins();
        ui_.say(ui_.words()["room.rules"]);
    } else if (showing_ == Showing::aiming) {
        ui_.sounds().greet(ui_.looks().ball);
        ui_.say(ui_.words().say("room.round", room.round));
        host_.log("room_round", {{"round", room.round}});
    } else if (showing_ == Showing::standings) {
        own_result_ = describe_own_result();
        const Guest* own = room.guest_numbered(client_.own_id());
        ui_.say(side_by_side(own_result_,
                             own != nullptr && !own->watches ? ui_.words().say("said.hearts", own->hearts) : Phrase{}));
        ui_.say(out_text(room.guests, room.round, ui_.words()));
        host_.log("room_flown", {{"round", room.round}, {"hearts", own != nullptr ? own->hearts : 0}});
        if (std::ranges::count(room.guests, room.round, &Guest::out_in) > 0) {
            ui_.sounds().warning();
        }
    } else if (showing_ == Showing::podium) {
        const Guest* winner = room.guest_numbered(room.winner);
        host_.log("room_over", {{"winner", winner != nullptr ? std::string_view(winner->name) : ""}});
    }
}

void RoomVisit::update(double now, const Bounds& open) {
    const Seconds elapsed = std::min((now - std::exchange(now_, now)) / 1000, 0.1);
    client_.update(now);
    follow_room();
    catch_up(now);

    const RoomState& room = client_.room();
    const Showing next = what_to_show();
    const bool has_moved_on = next != showing_;
    showing_ = next;
    if (has_moved_on || room.latest_event != seen_event_) {
        seen_event_ = room.latest_event;
        ranked_ = ranked_guests(showing_ == Showing::flights ? room.guests_before : room.guests);
        players_ = room.guests;
        std::erase_if(players_, [this](const Guest& guest) {
            return guest.watches || (guest.hearts == 0 && guest.id != client_.own_id());
        });
        ui_.redraw();
    }
    if (has_moved_on) {
        match_->let_go();
        announce();
    }
    view_.advance(*match_, elapsed, ui_.display().pixels, open);
    ui_.set_ambience({view_.land().id, 0});
    ui_.sounds().charge_tone().follow(match_->timed_charge(), 1, match_->is_charge_falling());
    if (ui_.settings().by_ear && showing_ == Showing::aiming && !match_->charge() && !match_->jump()) {
        guide_.follow({.world = match_->stage(), .time_left = static_cast<Millis>(1000 * time_left())});
    } else {
        guide_.rest();
    }
}

} // namespace hopstone
