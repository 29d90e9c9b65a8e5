#pragma once

#include "engine/core/random.hpp"
#include "engine/draw/lettering.hpp"
#include "game/art/land.hpp"
#include "game/art/words.hpp"
#include "game/outfits/outfits.hpp"

namespace hopstone {

using engine::Align;
using engine::DrawList;
using engine::Pen;
using engine::Weight;

/// What all drawing shares: the assets, and the player's wishes.
struct Looks {
    Lands lands;
    Words words;
    double interface_scale = 1;
    bool reduced_motion = false;
    bool high_contrast = false;
    BallId ball = BallId::pip;
    TrailId trail = TrailId::dots;
};

/// The colours that are the same in every land.
namespace palette {
inline constexpr Colour ball = engine::rgb(0xff5d52);
inline constexpr Colour eye = engine::rgb(0x2a1430);
inline constexpr Colour amber = engine::rgb(0xf5a31a);
inline constexpr Colour gold = engine::rgb(0xffd166);
inline constexpr Colour cream = engine::rgb(0xfff6e6);
inline constexpr Colour lilac = engine::rgb(0xd3c9ee);
inline constexpr Colour plum = engine::rgb(0x281e40);
inline constexpr Colour red = engine::rgb(0xd23831);
inline constexpr Colour mint = engine::rgb(0x4fdca4);
} // namespace palette

/// The same number from 0 to 1 whenever it is given the same two, for scattering decoration.
inline double scatter(double item, int aspect) {
    const auto bits = static_cast<std::uint64_t>(static_cast<std::int64_t>(item) * 64 + aspect);
    return engine::Random(bits * 0x2545f4914f6cdd1dU).unit();
}

/// A sine wave from −1 to 1, with one period to each whole number. It is good to a thousandth, which
/// is plenty for decoration, and a frame asks for thousands.
inline double wave(double turns) {
    const double half_turns = 1 - 2 * engine::fraction(turns);
    const double parabola = 4 * half_turns * (1 - std::abs(half_turns));
    return parabola * (0.775 + 0.225 * std::abs(parabola));
}

} // namespace hopstone
