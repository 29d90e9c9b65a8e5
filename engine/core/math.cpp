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

double polynomial(const std::array<double, 9>& terms, double x) {
    double sum = 0;
    for (const double term : terms) {
        sum = sum * x + term;
    }
    return sum;
}

} // namespace

Rotation rotation(Turns angle) {
    static constexpr auto sine_terms = alternating_series(1);
    static constexpr auto cosine_terms = alternating_series(0);

    // Within an eighth of a turn of an axis, nine terms reach the last bit.
    const double quarters = std::floor(angle * 4 + 0.5);
    const double x = (angle - quarters / 4) * tau;
    const double sin = x * polynomial(sine_terms, x * x);
    const double cos = polynomial(cosine_terms, x * x);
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
