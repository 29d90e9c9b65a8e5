#include "game/ui/play/match_speech.hpp"

#include "game/sim/rules/hearts.hpp"
#include "game/ui/controls.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {

void MatchSpeech::note(const MatchUpdate& update) {
    if (!ui_.has_listener()) {
        return;
    }
    const Words& words = ui_.words();
    if (const auto* landed = find_event<Landed>(update.events); landed != nullptr && landed->jumped) {
        const Phrase praise = landing_text(*landed, 0, words);
        const bool has_scored = landed->points > 0 && match_.render_state().shows_points;
        const Phrase score = has_scored ? words.number(match_.score()) : Phrase{};
        ui_.say(has_scored || !praise.view().empty() ? side_by_side(praise, score) : Phrase(words["room.landed"]));
    }
    if (const auto* taken = find_event<CharmTaken>(update.events)) {
        ui_.say(words.say("goals.yours", words.in("charm", name_of(taken->charm))));
    }
    if (const auto* paid = find_event<PrizePaid>(update.events)) {
        ui_.say(Phrase::format("{} +{}", words.in("kind", traits(paid->kind).name), paid->points));
    }
}

void MatchSpeech::say_if_changed(const Phrase& text, std::string& last) {
    if (text.view() != last) {
        last = text.view();
        ui_.say(text);
    }
}

void MatchSpeech::update(bool in_play) {
    if (!ui_.has_listener()) {
        return;
    }
    const Words& words = ui_.words();
    const World& world = match_.world();
    const std::optional<Miss> miss = match_.render_state().miss;
    say_if_changed(miss ? miss_text(*miss, words) : Phrase{}, verdict_);
    if (!in_play || !match_.ready() || match_.timed_charge()) {
        return;
    }
    if (const Inventory* inventory = inventory_of(world)) {
        say_if_changed(words.say("said.hearts", inventory->hearts), hearts_);
    }
    say_if_changed(words.in("land", name_of(scene_.land().id)), land_);
    say_if_changed(hud_.hint({jump_prompt(ui_), device_name(ui_)}), hint_);
    // By ear, each charm is named before its jump.
    const Piece* gate = gate_ahead(world);
    if (gate != nullptr && gate_ != gate->stretch && !ui_.settings().by_ear) {
        gate_ = gate->stretch;
        for (const Charm charm : gate->gate.value()) {
            ui_.say(side_by_side(words.in("charm", name_of(charm)), charm_text(charm, words)));
        }
    }
}

} // namespace hopstone
