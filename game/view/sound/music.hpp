#pragma once

#include "engine/audio/mixer.hpp"
#include "game/view/sound/tune_file.hpp"

#include <optional>

namespace hopstone {

/// What the music follows.
struct Ambience {
    LandId land = LandId::dawn;
    /// Perfects in a row. After a miss there is none.
    std::optional<int> streak = 0;
    /// The Adventure's ending has a tune of its own, in place of the land's.
    bool is_ending = false;

    [[nodiscard]] std::size_t tune() const { return is_ending ? Tunes::ending : static_cast<std::size_t>(land); }
};

/// Plays each land's tune, a moment ahead of the mixer's own clock so that frames cannot shake the beat.
class Music {
public:
    Music(engine::Mixer& mixer, const Tunes& tunes) : mixer_(mixer), tunes_(tunes) {}

    /// Call every frame while it should play.
    void play(const Ambience& ambience);
    void stop();

private:
    void play_flourish(const Key& key);

    engine::Mixer& mixer_;
    const Tunes& tunes_;
    std::optional<Ambience> playing_;
    engine::Seconds next_step_at_ = 0;
    /// A visit is shorter than a tune, so each goes on from the phrase that it had reached.
    std::array<TunePlace, Tunes::count> places_{};
};

} // namespace hopstone
