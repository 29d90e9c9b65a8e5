#pragma once

#include "engine/core/random.hpp"
#include "game/sim/generator/recipe.hpp"

#include <vector>

namespace hopstone {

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
