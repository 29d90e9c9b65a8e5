#pragma once

#include "game/generator/classic/composer.hpp"
#include "game/generator/classic/layout.hpp"

namespace hopstone {

/// The endless course of a seed, one proved stretch at a time, starting with the ball's own platform.
class Generator {
public:
    explicit Generator(std::uint64_t seed, const Tuning& tuning = {}) : seed_(seed), tuning_(tuning), composer_(seed) {}

    Stretch operator()();

    /// Takes the next stretch as already made, which saves proving it again.
    void skip(Stretch made);

private:
    [[nodiscard]] Stretch build(const Recipe& recipe) const;
    [[nodiscard]] bool acceptable(const Stretch& stretch, const Brief& brief, double wanted_window) const;

    std::uint64_t seed_;
    Tuning tuning_;
    Composer composer_;
    Stretch last_;
};

/// The same course, made ahead on another thread so that no frame waits for a proof.
/// It begins with the pieces that are `known` already.
StretchSource prefetched_course(std::uint64_t seed, const std::vector<Piece>& known = {});

} // namespace hopstone
