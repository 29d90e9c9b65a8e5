#pragma once

#include "engine/core/random.hpp"
#include "game/sim/course/solver.hpp"
#include "game/sim/generator/recipe.hpp"

#include <vector>

namespace hopstone {

/// From 0 at the first platform to 1 where the course stops getting harder.
inline double difficulty(int platform) {
    return std::min(platform / 120.0, 1.0);
}

/// The window that an ordinary jump to this platform is built for, in milliseconds.
inline double usual_window(int platform) {
    const double left = 1 - difficulty(platform);
    return engine::mix(128.0, 405.0, left * (0.6 + 0.4 * left));
}

/// Gives the endless course its rhythm, in phrases: teach a piece alone, vary it, combine it with
/// what is known, then give a breather. Once all are taught, each phrase plays on one of them.
class Composer {
public:
    explicit Composer(std::uint64_t seed);

    Recipe next();

private:
    void compose_phrase();
    [[nodiscard]] Recipe combined(Recipe theme);
    [[nodiscard]] Recipe easy_recipe();

    engine::Random random_;
    /// In the order in which they are taught. Each differs from plain stone in one way.
    std::vector<Recipe> themes_;
    std::size_t taught_ = 0;
    std::size_t prizes_given_ = 0;
    int phrases_since_prize_ = 0;
    /// The rest of the phrase, with the next recipe at the back.
    std::vector<Recipe> phrase_;
};

} // namespace hopstone
