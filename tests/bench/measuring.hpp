#pragma once

#include <algorithm>
#include <benchmark/benchmark.h>
#include <cstdint>
#include <vector>

namespace hopstone::bench {

inline double percentile(std::vector<double> values, std::size_t percent) {
    std::sort(values.begin(), values.end());
    return values.at((values.size() - 1) * percent / 100);
}

/// For a benchmark that takes its own measurements, once, and reports them as counters.
inline void once(benchmark::internal::Benchmark* benchmark) {
    benchmark->Iterations(1)->Unit(benchmark::kSecond);
}

/// How many times this thread has called operator new.
std::uint64_t allocations();

} // namespace hopstone::bench
