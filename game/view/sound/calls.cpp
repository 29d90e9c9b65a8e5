#include "game/view/sound/calls.hpp"

namespace hopstone {

std::array<engine::Note, 2> jump_call(BallId ball) {
    using engine::Timbre;
    struct Call {
        Timbre timbre;
        /// In hertz, with how far each slides.
        double first;
        double second;
        double bend;
        /// The length of each, and so the gap between them.
        double seconds;
    };
    // clang-format off
    static constexpr std::array<Call, ball_names.size()> calls{{
        {Timbre::sine,  660,  880,  1.1,  0.08}, // pip
        {Timbre::sine,  990,  1480, 1.3,  0.06}, // sprout chirps
        {Timbre::reed,  740,  880,  0.72, 0.14}, // cat mews
        {Timbre::sine,  1170, 1560, 1.0,  0.12}, // rambler whistles
        {Timbre::sine,  300,  380,  2.4,  0.07}, // bunny bounces
        {Timbre::reed,  130,  160,  1.25, 0.07}, // frog croaks
        {Timbre::reed,  420,  350,  0.9,  0.09}, // penguin honks
        {Timbre::noise, 1400, 2600, 2.0,  0.08}, // bandit swishes
        {Timbre::reed,  220,  233,  1.05, 0.16}, // bee hums
        {Timbre::bell,  1320, 1980, 1.0,  0.11}, // wizard chimes
        {Timbre::reed,  1050, 525,  1.0,  0.05}, // robot beeps
        {Timbre::noise, 500,  900,  3.0,  0.15}, // comet roars
        {Timbre::reed,  392,  587,  1.0,  0.12}, // monarch is announced
    }};
    // clang-format on
    const Call& call = calls.at(static_cast<std::size_t>(ball));
    const auto note = [&](double pitch, double delay) {
        return engine::Note{.timbre = call.timbre,
                            .pitch = pitch,
                            .gain = 0.11,
                            .decay = 2 * call.seconds,
                            .bend = call.bend,
                            .glide = call.seconds,
                            .delay = delay};
    };
    return {note(call.first, 0), note(call.second, call.seconds)};
}

} // namespace hopstone
