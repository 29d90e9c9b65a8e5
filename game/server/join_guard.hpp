#pragma once

#include "game/server/checks/board_limits.hpp"

#include <set>
#include <string>

namespace hopstone {

/// Decides who may join. It slows down guessing, but not a class whose old link is the same wrong invite each time.
class JoinGuard {
public:
    struct Invite {
        std::string_view text;
        bool is_random = false;
    };

    /// Throws Refusal unless `given` is the board's `invite`, and the sender's turn has come. `now` is in seconds.
    void admit(const std::string& sender, std::string_view given, const Invite& invite, double now);

private:
    RateLimit joins_{board_limits::joins};
    RateLimit guesses_{board_limits::wrong_invites};
    /// Digests of each sender with what they have tried.
    std::set<std::string> tried_;
};

} // namespace hopstone
