#include "game/board/server/rate_limit.hpp"

#include <algorithm>
#include <cmath>

namespace hopstone {

namespace {

constexpr std::size_t most_senders = 20000;

} // namespace

int RateLimit::seconds_to_wait(const std::string& sender, double now) const {
    const auto bucket = full_at_.find(sender);
    if (bucket == full_at_.end()) {
        return 0;
    }
    const double has_one_at = bucket->second - (rate_.burst - 1) * rate_.seconds_for_each;
    return static_cast<int>(std::ceil(std::max(has_one_at - now, 0.0)));
}

void RateLimit::spend(const std::string& sender, double now) {
    if (full_at_.size() >= most_senders) {
        std::erase_if(full_at_, [now](const auto& bucket) { return bucket.second <= now; });
        // Against so many addresses at once, a limit on each is of no use anyway.
        if (full_at_.size() > most_senders / 2) {
            full_at_.clear();
        }
    }
    double& full_at = full_at_.try_emplace(sender, now).first->second;
    full_at = std::max(full_at, now) + rate_.seconds_for_each;
}

} // namespace hopstone
