#include "game/modes/challenge.hpp"

#include "engine/core/hash.hpp"
#include "engine/core/text.hpp"
#include "game/modes/mode.hpp"
#include "game/modes/player_name.hpp"
#include "game/modes/seeds.hpp"
#include <algorithm>
#include <optional>
#include <span>

namespace hopstone {

// After the marker, each two characters are one word in base 62. Chats take - and _ for emphasis, so
// there are none. A number is a run of words, lowest first, and all but its last are raised by `word_base`.
//
//   version, length (2 words), check of those (2) | the numbers of the run | checksum (3)
//
// That frame is the same for every version, so that a newer challenge can be told from a damaged one.

namespace {

using Cause = BadChallenge::Cause;
using Words62 = std::vector<std::uint64_t>;

constexpr std::uint64_t challenge_version = 1;
constexpr std::string_view characters = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr std::uint64_t word_count = characters.size() * characters.size();
constexpr std::uint64_t word_base = word_count / 2;
constexpr std::size_t head_words = 3;
constexpr std::size_t head_check_words = 2;
constexpr std::size_t checksum_words = 3;
/// Each may cost a pass over the whole text.
constexpr int most_tries = 8;

constexpr std::array<const char*, BadChallenge::cause_names.size()> cause_texts{
    "there is no challenge in it",
    "it is past a challenge's limits: 1 MiB of text, 20,000 jumps, and waits of 2 hours and 20 s for each jump",
    "the challenge is cut short",
    "the challenge is cut short or has been altered",
    "the challenge has been altered",
    "the challenge is from a newer version of Hopstone",
    "the run does not verify: its inputs do not play as it says"};

Words62 check_of(const Words62& words, std::size_t count) {
    engine::Hash hash;
    for (const std::uint64_t word : words) {
        hash.add(static_cast<std::int64_t>(word));
    }
    Words62 check;
    for (std::uint64_t rest = hash.value(); check.size() < count; rest /= word_count) {
        check.push_back(rest % word_count);
    }
    return check;
}

void append_words(Words62& words, const Words62& more) {
    words.insert(words.end(), more.begin(), more.end());
}

class NumberWriter {
public:
    template <typename Number> void add(Number value) {
        auto number = static_cast<std::uint64_t>(value);
        for (; number >= word_base; number /= word_base) {
            words.push_back(word_base + number % word_base);
        }
        words.push_back(number);
    }

    void add_text(std::string_view text) {
        add(engine::count_characters(text));
        while (!text.empty()) {
            add(engine::take_character(text));
        }
    }

    Words62 words;
};

/// The checksum has passed by now, so anything amiss was put there on purpose.
class NumberReader {
public:
    explicit NumberReader(std::span<const std::uint64_t> words) : words_(words) {}

    template <typename Number> Number take(Number most) {
        const auto last =
            std::find_if(words_.begin(), words_.end(), [](std::uint64_t word) { return word < word_base; });
        require(last != words_.end());
        const auto length = static_cast<std::size_t>(last - words_.begin()) + 1;
        const auto limit = static_cast<std::uint64_t>(most);
        std::uint64_t number = 0;
        for (std::size_t place = length; place > 0; --place) {
            require(number <= limit / word_base);
            number = number * word_base + words_[place - 1] % word_base;
        }
        require(number <= limit);
        words_ = words_.subspan(length);
        return static_cast<Number>(number);
    }

    std::string take_text() {
        std::string text;
        for (std::size_t left = take(longest_name); left > 0; --left) {
            engine::append_character(text, take(U'\U0010ffff'));
        }
        return text;
    }

    void require_end() const { require(words_.empty()); }

    static void require(bool holds) {
        if (!holds) {
            throw BadChallenge(Cause::altered);
        }
    }

private:
    std::span<const std::uint64_t> words_;
};

Challenge read_numbers(NumberReader numbers) {
    constexpr Millis longest = Millis{365} * 24 * 3600 * 1000;
    Challenge challenge;
    challenge.rules = numbers.take(1000000);
    const std::optional<Table> table = table_named(numbers.take_text());
    if (!table || ruleset_numbered(challenge.rules) == nullptr) {
        throw BadChallenge(Cause::newer);
    }
    NumberReader::require(is_of_endless_course(*table));
    challenge.table = *table;
    challenge.seed = numbers.take(largest_seed);
    challenge.score = numbers.take(1000000000);
    challenge.name = clean_name(numbers.take_text());
    // A ball from a later version is no reason to refuse a race.
    const std::size_t ball = numbers.take(std::size_t{1000});
    challenge.ball = ball < ball_names.size() ? static_cast<BallId>(ball) : BallId::pip;
    challenge.over = numbers.take(1) != 0;
    challenge.end_step = numbers.take(engine::step_of(longest));
    const std::size_t count = numbers.take(std::size_t{1000000000});
    if (count > most_challenge_jumps) {
        throw BadChallenge(Cause::too_long);
    }
    challenge.jumps.resize(count);
    for (Jump& jump : challenge.jumps) {
        jump.wait = numbers.take(longest);
        jump.hold = numbers.take(longest);
    }
    numbers.require_end();
    return challenge;
}

/// Takes words from text, passing over whatever mail and chats put between the characters.
class WordFinder {
public:
    explicit WordFinder(std::string_view text) : text_(text) {}

    /// Fewer, if the text ends first.
    Words62 take(std::size_t count) {
        Words62 words;
        while (words.size() < count) {
            const auto high = take_character();
            const auto low = take_character();
            if (!low) {
                break;
            }
            words.push_back(high.value_or(0) * characters.size() + *low);
        }
        return words;
    }

    /// If so, what was taken may have run on into the words after a challenge that was cut short.
    [[nodiscard]] bool crossed_a_gap() const { return crossed_a_gap_; }

private:
    std::optional<std::uint64_t> take_character() {
        const std::size_t place = text_.find_first_of(characters);
        if (place == std::string_view::npos) {
            text_ = {};
            return std::nullopt;
        }
        crossed_a_gap_ = crossed_a_gap_ || place > 0;
        const std::size_t value = characters.find(text_[place]);
        text_.remove_prefix(place + 1);
        return value;
    }

    std::string_view text_;
    bool crossed_a_gap_ = false;
};

/// Takes the head, and returns whether it is sound.
bool take_head(WordFinder& finder, Words62& head) {
    head = finder.take(head_words);
    return finder.take(head_check_words) == check_of(head, head_check_words);
}

Challenge read_after_marker(std::string_view text) {
    WordFinder finder(text);
    const auto mismatch = [&] { return BadChallenge(finder.crossed_a_gap() ? Cause::cut_or_altered : Cause::altered); };
    Words62 words;
    if (!take_head(finder, words)) {
        throw WordFinder(text).take(head_words + head_check_words).size() < head_words + head_check_words
            ? BadChallenge(Cause::cut_short)
            : mismatch();
    }
    const Words62 body = finder.take(words[1] * word_count + words[2]);
    const Words62 checksum = finder.take(checksum_words);
    if (checksum.size() < checksum_words) {
        throw BadChallenge(Cause::cut_short);
    }
    append_words(words, body);
    if (checksum != check_of(words, checksum_words)) {
        throw mismatch();
    }
    if (words[0] != challenge_version) {
        throw BadChallenge(Cause::newer);
    }
    return read_numbers(NumberReader(body));
}

/// The text after each marker that could begin a challenge. Those with a sound head come first.
std::vector<std::string_view> candidates_in(std::string_view text) {
    const std::string lower = engine::lower_case(text);
    std::vector<std::string_view> sound;
    std::vector<std::string_view> unsound;
    // A link may have its colon escaped.
    for (const std::string_view marker : {"hopstone:", "hopstone%3a"}) {
        for (std::size_t at = lower.find(marker); at != std::string::npos; at = lower.find(marker, at + 1)) {
            const std::string_view rest = text.substr(at + marker.size());
            WordFinder finder(rest);
            if (Words62 head; take_head(finder, head)) {
                sound.push_back(rest);
            } else if (rest.empty() || rest.front() != ' ') {
                unsound.push_back(rest);
            }
        }
    }
    sound.insert(sound.end(), unsound.begin(), unsound.end());
    sound.resize(std::min(sound.size(), std::size_t{most_tries}));
    return sound;
}

} // namespace

BadChallenge::BadChallenge(Cause why) : BadInput(cause_texts.at(static_cast<std::size_t>(why))), cause(why) {}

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
    if (challenge.jumps.size() > most_challenge_jumps) {
        throw BadChallenge(Cause::too_long);
    }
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
    Words62 checked{challenge_version, body.words.size() / word_count, body.words.size() % word_count};
    Words62 words = checked;
    append_words(words, check_of(checked, head_check_words));
    append_words(words, body.words);
    append_words(checked, body.words);
    append_words(words, check_of(checked, checksum_words));

    std::string text = "hopstone:";
    for (const std::uint64_t word : words) {
        text += characters[word / characters.size()];
        text += characters[word % characters.size()];
    }
    return text;
}

bool mentions_challenge(std::string_view text) {
    return !candidates_in(text.substr(0, challenge_text_limit)).empty();
}

Challenge parse_challenge(std::string_view text) {
    if (text.size() > challenge_text_limit) {
        throw BadChallenge(Cause::too_long);
    }
    std::optional<Cause> first_fault;
    for (const std::string_view candidate : candidates_in(text)) {
        try {
            return read_after_marker(candidate);
        } catch (const BadChallenge& fault) {
            first_fault = first_fault.value_or(fault.cause);
        }
    }
    throw BadChallenge(first_fault.value_or(Cause::none_there));
}

} // namespace hopstone
