#pragma once

#include <map>
#include <string>

namespace hopstone {

struct Rate {
    double burst;
    double seconds_for_each;
};

/// A bucket for each sender, which lets a burst through and then refills steadily. Times are in seconds.
class RateLimit {
public:
    explicit RateLimit(Rate rate) : rate_(rate) {}

    /// 0 if the sender may go now.
    [[nodiscard]] int seconds_to_wait(const std::string& sender, double now) const;
    void spend(const std::string& sender, double now);

private:
    Rate rate_;
    /// When each bucket will be full again.
    std::map<std::string, double> full_at_;
};

} // namespace hopstone
