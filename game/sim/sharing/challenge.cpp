#include "game/sim/sharing/challenge.hpp"

#include "engine/core/text.hpp"
#include "game/sim/rulesets/seeds.hpp"
#include "game/sim/runs/mode.hpp"
#include "game/sim/runs/player_name.hpp"

#include <optional>

namespace hopstone {

// After the marker, each two characters are one word in base 62. Chats take - and _ for emphasis, so
// there are none. A number is a run of words, lowest first, and all but its last are raised by `word_base`.
//
//   version, length (2 words), check of those (2) | the numbers of the run | checksum (3)
//
// That frame is the same for every version, so that a newer challenge can be told from a damaged one.

namespace {

using Cause = BadChallenge::Cause;

Challenge read_numbers(NumberReader numbers) {
    constexpr Millis longest = Millis{365} * 24 * 3600 * 1000;
    Challenge challenge;
    challenge.rules = numbers.take(1000000);
    const std::optional<Table> table = table_named(numbers.take_text(longest_name));
    BadChallenge::throw_unless(table && ruleset_numbered(challenge.rules) != nullptr, Cause::newer);
    NumberReader::require(is_of_endless_course(*table) && ruleset_numbered(challenge.rules)->ranks(*table));
    challenge.table = *table;
    challenge.seed = numbers.take(largest_seed);
    challenge.score = numbers.take(1000000000);
    challenge.name = clean_name(numbers.take_text(longest_name));
    challenge.ball = numbers.take_ball();
    challenge.over = numbers.take(1) != 0;
    challenge.end_step = numbers.take(engine::step_of(longest));
    const std::size_t count = numbers.take(std::size_t{1000000000});
    BadChallenge::throw_unless(count <= most_challenge_jumps, Cause::too_long);
    challenge.jumps.resize(count);
    for (Jump& jump : challenge.jumps) {
        jump.wait = numbers.take(longest);
        jump.hold = numbers.take(longest);
    }
    numbers.require_end();
    return challenge;
}

} // namespace

Ruleset rules_of(const Challenge& challenge) {
    return mode_ranked_in(challenge.table).applied_to(rules_to_play(challenge.seed, challenge.rules));
}

Challenge challenge_of(const Replay& replay, BallId ball) {
    const auto* log = std::get_if<JumpLog>(&replay.log);
    if (log == nullptr) {
        throw engine::BadInput("a game of Dodge cannot be a challenge");
    }
    Challenge challenge{.rules = replay.rules,
                        .table = replay.table,
                        .seed = replay.seed,
                        .score = replay.score,
                        .name = clean_name(replay.name),
                        .ball = ball,
                        .over = replay.over,
                        .end_step = replay.end_step};
    for (const JumpRecord& record : log->jumps) {
        challenge.jumps.push_back(record.jump);
    }
    return challenge;
}

std::string challenge_text(const Challenge& challenge) {
    BadChallenge::throw_unless(challenge.jumps.size() <= most_challenge_jumps, Cause::too_long);
    NumberWriter body;
    body.add(challenge.rules);
    body.add_text(challenge.table.name);
    body.add(challenge.seed);
    body.add(challenge.score);
    body.add_text(challenge.name);
    body.add(challenge.ball);
    body.add(challenge.over);
    body.add(challenge.end_step);
    body.add(challenge.jumps.size());
    for (const Jump& jump : challenge.jumps) {
        body.add(jump.wait);
        body.add(jump.hold);
    }
    return text_of({run_code, std::move(body.words)});
}

Challenge parse_challenge(std::string_view text) {
    const ShareCode code = find_code(text);
    BadChallenge::throw_unless(code.version == run_code, Cause::newer);
    return read_numbers(NumberReader(code.words));
}

} // namespace hopstone
