#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <thread>
#include <vector>

namespace hopstone::testing {

/// The results for `count` seeds, using every core.
template <typename Measure> auto for_seeds(std::size_t count, std::uint64_t first, Measure measure) {
    std::vector<decltype(measure(0))> results(count);
    std::atomic<std::size_t> next = 0;
    std::vector<std::thread> workers;
    for (unsigned core = 0; core < std::max(std::thread::hardware_concurrency(), 1U); ++core) {
        workers.emplace_back([&] {
            for (std::size_t index = next++; index < count; index = next++) {
                results[index] = measure(first + index);
            }
        });
    }
    for (std::thread& worker : workers) {
        worker.join();
    }
    return results;
}

} // namespace hopstone::testing
