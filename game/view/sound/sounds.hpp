#pragma once

#include "engine/audio/mixer.hpp"
#include "game/sim/outfits/outfits.hpp"
#include "game/sim/rules/events.hpp"
#include "game/view/sound/charge_tone.hpp"
#include "game/view/sound/key.hpp"

namespace hopstone {

/// Every sound effect, as notes for the mixer.
class Sounds {
public:
    explicit Sounds(engine::Mixer& mixer) : mixer_(mixer) {}

    /// Chimes and melodies are played in this key, so that they do not clash with the music.
    void set_key(const Key& key) { key_ = key; }

    void play(const Events& events, BallId ball = BallId::pip);
    /// A ball's own call, which it also makes as it jumps.
    void greet(BallId ball);

    [[nodiscard]] ChargeTone& charge_tone() { return charge_tone_; }

    void hover();
    void click();
    void fanfare();
    /// A breath that swells while a flight is shown slowly.
    void suspense(Seconds duration);
    void broken_streak();
    void set_piece_begins();
    void achievement();
    void warning();
    void zap();

private:
    void on(const Launched& launched);
    void on(const Struck& struck);
    void on(const Landed& landed);
    void on(const Missed& missed);
    void on(const PrizePaid& paid);
    void on(const Cracked& cracked);
    void on(const Collapsed& collapsed);
    void on(const CharmTaken& taken);
    void on(const CharmActed& acted);
    void on(const HeartGained& gained);
    void on(const Returned& returned);
    void charm_call(Charm charm, double gain, Seconds delay);
    /// Each note is counted in chimes of the key.
    void melody(std::initializer_list<std::size_t> chimes, Seconds spacing, engine::Timbre timbre);

    engine::Mixer& mixer_;
    Key key_;
    ChargeTone charge_tone_{mixer_};
};

} // namespace hopstone
