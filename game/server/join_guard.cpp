#include "game/server/join_guard.hpp"

#include "game/server/checks/refusal.hpp"
#include "game/server/checks/secrets.hpp"

namespace hopstone {

void JoinGuard::admit(const std::string& sender, std::string_view given, const Invite& invite, double now) {
    constexpr std::size_t most_remembered = 20000;
    constexpr const char* too_many_guesses = "there have been too many wrong invites from this address";
    if (is_same_secret(given, invite.text)) {
        // Unless a right guess waits too, a chosen invite can be guessed at full speed. A random one is too long to.
        if (!invite.is_random) {
            guesses_.require_turn(sender, now, too_many_guesses);
        }
        joins_.require_turn(sender, now, "too many have joined from this address");
        joins_.spend(sender, now);
        return;
    }
    const std::string guess = digest_of(sender + ' ' + std::string(given));
    if (!tried_.contains(guess)) {
        guesses_.require_turn(sender, now, too_many_guesses);
        guesses_.spend(sender, now);
        if (tried_.size() >= most_remembered) {
            tried_.clear();
        }
        tried_.insert(guess);
    }
    throw Refusal(403, "that is not this board's invite");
}

} // namespace hopstone
