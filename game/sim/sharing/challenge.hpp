#pragma once

#include "game/sim/outfits/outfits.hpp"
#include "game/sim/runs/replay.hpp"
#include "game/sim/sharing/share_code.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace hopstone {

/// A run as its inputs alone. It is worth nothing until they have been played again.
struct Challenge {
    int rules = classic_rules.number;
    Table table = tables::endless;
    std::uint64_t seed = 0;
    int score = 0;
    std::string name{};
    BallId ball = BallId::pip;
    bool over = false;
    Tick end_step = 0;
    std::vector<Jump> jumps{};

    bool operator==(const Challenge&) const = default;
};

inline constexpr std::size_t most_challenge_jumps = 20000;
/// The rules as the challenge was played under them. Throws engine::BadInput if this version lacks them.
Ruleset rules_of(const Challenge& challenge);

/// Throws engine::BadInput for a game of Dodge.
Challenge challenge_of(const Replay& replay, BallId ball = BallId::pip);

/// One line: "hopstone:", and then letters and digits alone. Throws engine::BadInput if the run is too long.
std::string challenge_text(const Challenge& challenge);

/// Finds a challenge anywhere in some text, however it has been quoted or wrapped. Throws BadChallenge.
Challenge parse_challenge(std::string_view text);

} // namespace hopstone
