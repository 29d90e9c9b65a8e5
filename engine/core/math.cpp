#include "engine/core/math.hpp"

#include <array>

namespace engine {
namespace {

/// The Taylor coefficients ±1/n! for n = first, first + 2, …, highest first.
constexpr std::array<double, 9> alternating_series(int first) {
    std::array<double, 9> terms{};
    double term = 1;
    int power = first;
    for (double& slot : terms) {
        slot = term;
        term /= -(power + 1.0) * (power + 2.0);
        power += 2;
    }
    std::ranges::reverse(terms);
    return terms;
}

/// Both series at once, as a pair, which the processor works on together.
Vec2 polynomials(const std::array<double, 9>& first, const std::array<double, 9>& second, double x) {
    Vec2 sums{first[0], second[0]};
#pragma GCC unroll 8
    for (std::size_t term = 1; term < first.size(); ++term) {
        sums = sums * x + Vec2{first[term], second[term]};
    }
    return sums;
}

} // namespace

Rotation rotation(Turns angle) {
    static constexpr auto sine_terms = alternating_series(1);
    static constexpr auto cosine_terms = alternating_series(0);

    // Within an eighth of a turn of an axis, nine terms reach the last bit.
    const double quarters = std::floor(angle * 4 + 0.5);
    const double x = (angle - quarters / 4) * tau;
    const Vec2 sums = polynomials(sine_terms, cosine_terms, x * x);
    const double sin = x * sums.x;
    const double cos = sums.y;
    switch (static_cast<std::uint64_t>(static_cast<std::int64_t>(quarters)) % 4) {
    case 0: return {cos, sin};
    case 1: return {-sin, cos};
    case 2: return {-cos, -sin};
    default: return {sin, -cos};
    }
}

double logarithm(double value) {
    int exponent = 0;
    const double mantissa = std::frexp(value, &exponent);
    // ln m = 2 atanh((m − 1) / (m + 1)), and that ratio is at most a third.
    const double ratio = (mantissa - 1) / (mantissa + 1);
    double sum = 0;
    for (int power = 35; power > 0; power -= 2) {
        sum = sum * ratio * ratio + 1.0 / power;
    }
    return 2 * ratio * sum + exponent * std::numbers::ln2;
}

} // namespace engine
