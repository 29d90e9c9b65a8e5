#include "game/view/sound/music.hpp"

namespace hopstone {
namespace {

constexpr int music_tag = 2;
/// Longer than a slow frame, and short enough for a layer to answer a landing.
constexpr engine::Seconds written_ahead = 0.15;
constexpr engine::Seconds parting_fade = 0.4;
constexpr engine::Seconds flourish_seconds = 0.9;

} // namespace

void Music::play(const Ambience& ambience) {
    const Tune& tune = tunes_.numbered(ambience.tune());
    TunePlace& place = places_.at(ambience.tune());
    if (playing_ && playing_->tune() != ambience.tune()) {
        const bool crossed_over = playing_->streak.has_value();
        stop();
        if (crossed_over) {
            play_flourish(tune.key);
        }
        next_step_at_ = mixer_.clock() + (crossed_over ? flourish_seconds : parting_fade);
        place = {.in_form = ambience.is_ending ? 0 : place.in_form};
    }
    playing_ = ambience;

    next_step_at_ = std::max(next_step_at_, mixer_.clock());
    while (!tune.form.empty() && next_step_at_ < mixer_.clock() + written_ahead) {
        tune.each_note(place, [&](const Part& part, engine::Note note) {
            if (!part.streak || (ambience.streak && *ambience.streak >= *part.streak)) {
                note.tag = music_tag;
                mixer_.play_at(next_step_at_, note);
            }
        });
        place = tune.after(place);
        next_step_at_ += tune.step_seconds;
    }
}

void Music::stop() {
    if (playing_) {
        mixer_.stop(music_tag, parting_fade);
        playing_.reset();
    }
}

// A swell of air, and a run up the new key.
void Music::play_flourish(const Key& key) {
    mixer_.play({.timbre = engine::Timbre::noise,
                 .pitch = 900,
                 .gain = 0.05,
                 .decay = 0.9,
                 .bend = 4,
                 .glide = flourish_seconds,
                 .attack = 0.6,
                 .bus = engine::Bus::music});
    for (std::size_t chime = 0; chime <= 10; ++chime) {
        const double part = static_cast<double>(chime) / 10;
        mixer_.play({.timbre = engine::Timbre::pluck,
                     .pitch = pitch_of(key.chime(chime) - 12),
                     .gain = 0.09,
                     .decay = 0.7,
                     .delay = 0.2 + 0.55 * part,
                     .echo = 0.4,
                     .pan = part - 0.5,
                     .bus = engine::Bus::music});
    }
}

} // namespace hopstone
