#include "game/server/checks/rate_limit.hpp"

#include "game/server/checks/refusal.hpp"

#include <algorithm>
#include <cmath>

namespace hopstone {

void RateLimit::require_turn(const std::string& sender, double now, const char* cause) const {
    const auto bucket = full_at_.find(sender);
    if (bucket == full_at_.end()) {
        return;
    }
    const double has_one_at = bucket->second - (rate_.burst - 1) * rate_.seconds_for_each;
    if (has_one_at > now) {
        throw Refusal(429, cause, static_cast<int>(std::ceil(has_one_at - now)));
    }
}

void RateLimit::spend(const std::string& sender, double now) {
    constexpr std::size_t most_senders = 20000;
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
