#pragma once

// Rules 1 is released, so everything in this folder is frozen: a seed names its course for ever.

#include "game/sim/generator/classic/composer.hpp"
#include "game/sim/generator/generator.hpp"
#include "game/sim/generator/proof.hpp"

namespace hopstone {

class ClassicGenerator final : public Generator {
public:
    ClassicGenerator(std::uint64_t seed, const Tuning& tuning) : seed_(seed), tuning_(tuning), composer_(seed) {}

    std::optional<Stretch> work() override;
    void skip(Stretch made) override;

private:
    /// The search for one stretch.
    struct Search {
        Recipe recipe;
        engine::Random random;
        int attempts = 0;
        Stretch proposal{};
        /// Nothing if the proposal is refused.
        std::optional<Proof> proof{};
    };

    [[nodiscard]] int next_number() const { return last_.front().stretch + 1; }
    void propose(Search& search) const;

    std::uint64_t seed_;
    Tuning tuning_;
    Composer composer_;
    Stretch last_;
    std::optional<Search> search_;
};

} // namespace hopstone
