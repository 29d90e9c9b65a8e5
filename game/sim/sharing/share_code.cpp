#include "game/sim/sharing/share_code.hpp"

#include "engine/core/hash.hpp"
#include "engine/core/text.hpp"
#include "game/sim/sharing/link.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>

namespace hopstone {
namespace {

using Cause = BadChallenge::Cause;
using CodeWords = std::vector<std::uint64_t>;

constexpr std::string_view characters = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr std::uint64_t word_count = characters.size() * characters.size();
static_assert(word_base == word_count / 2);
constexpr std::size_t head_words = 3;
constexpr std::size_t head_check_words = 2;
constexpr std::size_t checksum_words = 3;
constexpr std::size_t shortest_code = 2 * (head_words + head_check_words + checksum_words);
/// Each candidate for a code may cost a pass over the whole text.
constexpr int most_tries = 8;

constexpr std::array<const char*, BadChallenge::cause_names.size()> cause_texts{
    "there is no challenge in it",
    "it is past a challenge's limits: 1 MiB of text, 20,000 jumps, and waits of 2 hours and 20 s for each jump",
    "it is past a shared course's limits: 500 pieces, 500 strokes and 30 minutes, or less time with over 46 pieces",
    "the challenge is cut short",
    "the challenge is cut short or has been altered",
    "the challenge has been altered",
    "the challenge is from a newer version of Hopstone",
    "the run does not verify: its inputs do not play as it says"};

CodeWords check_of(const CodeWords& words, std::size_t count) {
    engine::Hash hash;
    for (const std::uint64_t word : words) {
        hash.add(static_cast<std::int64_t>(word));
    }
    CodeWords check;
    for (std::uint64_t rest = hash.value(); check.size() < count; rest /= word_count) {
        check.push_back(rest % word_count);
    }
    return check;
}

void append_words(CodeWords& words, const CodeWords& more) {
    words.insert(words.end(), more.begin(), more.end());
}

/// Takes words from text, passing over whatever mail and chats put between the characters.
class WordReader {
public:
    explicit WordReader(std::string_view text) : text_(text) {}

    /// Gives fewer words if the text ends first.
    CodeWords take(std::size_t count) {
        CodeWords words;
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

    /// After a gap, what was taken may have run on into the words after a challenge that was cut short.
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

/// Nothing if the head fails its check.
std::optional<CodeWords> take_head(WordReader& reader) {
    const CodeWords head = reader.take(head_words);
    const CodeWords check = reader.take(head_check_words);
    return check == check_of(head, head_check_words) ? std::optional(head) : std::nullopt;
}

ShareCode read_after_marker(std::string_view text) {
    WordReader reader(text);
    const auto mismatch = [&] { return BadChallenge(reader.crossed_a_gap() ? Cause::cut_or_altered : Cause::altered); };
    const std::optional<CodeWords> head = take_head(reader);
    if (!head) {
        throw WordReader(text).take(head_words + head_check_words).size() < head_words + head_check_words
            ? BadChallenge(Cause::cut_short)
            : mismatch();
    }
    CodeWords words = *head;
    const CodeWords body = reader.take(static_cast<std::size_t>(words[1] * word_count + words[2]));
    const CodeWords checksum = reader.take(checksum_words);
    BadChallenge::throw_unless(checksum.size() == checksum_words, Cause::cut_short);
    append_words(words, body);
    if (checksum != check_of(words, checksum_words)) {
        throw mismatch();
    }
    return {words[0], body};
}

bool has_sound_head(std::string_view text) {
    WordReader reader(text);
    return take_head(reader).has_value();
}

/// A sentence about the game has a space after the colon, or goes on in Chinese, and has no word as long as a code.
bool is_sentence(std::string_view after_mark) {
    constexpr char32_t first_ideograph = 0x2e80;
    if (after_mark.starts_with(' ')) {
        return after_mark.substr(1, shortest_code).find_first_not_of(characters) != std::string_view::npos ||
               after_mark.size() <= shortest_code;
    }
    return !after_mark.empty() && engine::take_character(after_mark) >= first_ideograph;
}

/// A double click selects a code without its mark.
std::optional<std::string_view> unmarked_code_in(std::string_view text) {
    while (text.find_first_of(characters) != std::string_view::npos) {
        text.remove_prefix(text.find_first_of(characters));
        const std::size_t length = std::min(text.find_first_not_of(characters), text.size());
        if (length >= shortest_code && has_sound_head(text)) {
            return text;
        }
        text.remove_prefix(length);
    }
    return std::nullopt;
}

/// The text after each mark that could begin a challenge. Those with a sound head come first.
std::vector<std::string_view> candidates_in(const LinkReader& reader) {
    std::vector<std::string_view> sound;
    std::vector<std::string_view> unsound;
    for (const FoundLink& link : reader.links()) {
        if (link.kind == FoundLink::Kind::code && has_sound_head(link.after)) {
            sound.push_back(link.after);
        } else if (link.kind == FoundLink::Kind::code && !is_sentence(link.after)) {
            unsound.push_back(link.after);
        }
    }
    if (const auto unmarked = sound.empty() ? unmarked_code_in(reader.plain_text()) : std::nullopt) {
        sound.push_back(*unmarked);
    }
    sound.insert(sound.end(), unsound.begin(), unsound.end());
    sound.resize(std::min(sound.size(), std::size_t{most_tries}));
    return sound;
}

} // namespace

BadChallenge::BadChallenge(Cause why) : BadInput(cause_texts.at(static_cast<std::size_t>(why))), cause(why) {}

void BadChallenge::throw_unless(bool holds, Cause why) {
    if (!holds) {
        throw BadChallenge(why);
    }
}

void NumberWriter::add_text(std::string_view text) {
    add(engine::count_characters(text));
    while (!text.empty()) {
        add(engine::take_character(text));
    }
}

// Thousandths, which is what people type, with the sign and the form in the two lowest bits. Anything else is its bits.
void NumberWriter::add_real(double number) {
    const double thousandths = std::round(std::abs(number) * 1000);
    if (thousandths < 1e15 && thousandths / 1000 == std::abs(number)) {
        add(static_cast<std::uint64_t>(thousandths) * 4 + (std::signbit(number) ? 1 : 0));
    } else {
        add(2);
        add(std::bit_cast<std::uint64_t>(number));
    }
}

std::string NumberReader::take_text(std::size_t longest) {
    std::string text;
    for (std::size_t left = take(longest); left > 0; --left) {
        engine::append_character(text, take(U'\U0010ffff'));
    }
    return text;
}

BallId NumberReader::take_ball() {
    const std::size_t ball = take(std::size_t{1000});
    return ball < ball_names.size() ? static_cast<BallId>(ball) : BallId::pip;
}

double NumberReader::take_real() {
    const std::uint64_t number = take(UINT64_MAX);
    if (number == 2) {
        return std::bit_cast<double>(take(UINT64_MAX));
    }
    return static_cast<double>(number >> 2) / 1000 * (number % 2 == 0 ? 1 : -1);
}

std::uint64_t NumberReader::take_up_to(std::uint64_t limit) {
    const auto last = std::ranges::find_if(words_, [](std::uint64_t word) { return word < word_base; });
    require(last != words_.end());
    const auto length = static_cast<std::size_t>(last - words_.begin()) + 1;
    std::uint64_t number = 0;
    for (std::size_t place = length; place > 0; --place) {
        require(number <= limit / word_base);
        number = number * word_base + words_[place - 1] % word_base;
    }
    require(number <= limit);
    words_ = words_.subspan(length);
    return number;
}

std::string text_of(const ShareCode& code) {
    CodeWords checked{code.version, code.words.size() / word_count, code.words.size() % word_count};
    CodeWords words = checked;
    append_words(words, check_of(checked, head_check_words));
    append_words(words, code.words);
    append_words(checked, code.words);
    append_words(words, check_of(checked, checksum_words));

    std::string text = "hopstone:";
    for (const std::uint64_t word : words) {
        text += characters[static_cast<std::size_t>(word / characters.size())];
        text += characters[static_cast<std::size_t>(word % characters.size())];
    }
    return text;
}

bool mentions_challenge(std::string_view text) {
    return !candidates_in(LinkReader(text.substr(0, challenge_text_limit))).empty();
}

ShareCode find_code(std::string_view text) {
    BadChallenge::throw_unless(text.size() <= challenge_text_limit, Cause::too_long);
    std::optional<Cause> first_fault;
    const LinkReader reader(text);
    for (const std::string_view candidate : candidates_in(reader)) {
        try {
            return read_after_marker(candidate);
        } catch (const BadChallenge& fault) {
            first_fault = first_fault.value_or(fault.cause);
        }
    }
    throw BadChallenge(first_fault.value_or(Cause::none_there));
}

} // namespace hopstone
