#pragma once

#include "engine/audio/mixer.hpp"
#include "game/art/land.hpp"

namespace hopstone {

/// Quiet music that never repeats: slow chords, and a short motif that is varied from bar to bar.
class Music {
public:
    explicit Music(engine::Mixer& mixer) : mixer_(mixer) {}

    /// Call every frame while it should play. It schedules a bar at a time.
    void play(const Tune& tune, Seconds now);
    void stop();

private:
    static constexpr std::size_t beats = 8;
    static constexpr int rest = -1;

    engine::Mixer& mixer_;
    engine::Random random_{7};
    Seconds next_bar_ = 0;
    std::size_t bar_ = 0;
    /// Degrees of the scale.
    std::array<int, beats> motif_{5, rest, 7, 6, rest, rest, 4, rest};
};

} // namespace hopstone
