#pragma once

#include "engine/core/math.hpp"

#include <cstddef>
#include <cstdint>

namespace engine {

/// SplitMix64 with our own range mapping: the standard distributions differ between libraries.
/// Never make two draws in one argument list, because their order is the compiler's choice.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}
    /// One of many unrelated sequences from the same seed.
    Random(std::uint64_t seed, std::uint64_t stream) : state_(Random(Random(seed).next() ^ stream).next()) {}

    std::uint64_t next() {
        state_ += 0x9e3779b97f4a7c15U;
        std::uint64_t bits = state_;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }

    /// In [0, 1).
    double unit() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
    double between(double low, double high) { return mix(low, high, unit()); }
    std::size_t below(std::size_t count) { return static_cast<std::size_t>(unit() * static_cast<double>(count)); }
    bool chance(double probability) { return unit() < probability; }
    double sign() { return chance(0.5) ? 1 : -1; }

    Vec2 inside(const Bounds& area) {
        const double x = between(area.min.x, area.max.x);
        return {x, between(area.min.y, area.max.y)};
    }

    /// Mean 0 and standard deviation 1, by Box and Muller's method.
    double normal() {
        const double radius = std::sqrt(std::max(0.0, -2 * logarithm(1 - unit())));
        return radius * rotation(unit()).cos;
    }

private:
    std::uint64_t state_;
};

} // namespace engine
