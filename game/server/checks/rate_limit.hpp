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

    /// Throws a Refusal with this cause, and the time to wait, unless the sender may go now.
    void require_turn(const std::string& sender, double now, const char* cause) const;
    void spend(const std::string& sender, double now);

private:
    Rate rate_;
    /// When each bucket will be full again.
    std::map<std::string, double> full_at_;
};

} // namespace hopstone
