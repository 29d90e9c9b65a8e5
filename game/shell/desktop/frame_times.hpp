#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace hopstone {

/// Counts durations to a hundredth of a millisecond, in the same memory however many there are.
class FrameTimes {
public:
    void add(double ms) {
        ++counts_[std::min(static_cast<std::size_t>(ms * bins_per_ms), counts_.size() - 1)];
        ++frames_;
    }

    [[nodiscard]] std::uint64_t frames() const { return frames_; }

    [[nodiscard]] double percentile(std::uint64_t percent) const {
        std::size_t bin = 0;
        for (std::uint64_t seen = counts_[0]; seen * 100 < frames_ * percent;) {
            seen += counts_[++bin];
        }
        return static_cast<double>(bin) / bins_per_ms;
    }

private:
    static constexpr double bins_per_ms = 100;
    std::vector<std::uint32_t> counts_ = std::vector<std::uint32_t>(50000);
    std::uint64_t frames_ = 0;
};

} // namespace hopstone
