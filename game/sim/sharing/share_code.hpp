// The one line of text that a run or a course travels as.

#pragma once

#include "engine/core/error.hpp"
#include "game/sim/outfits/outfits.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace hopstone {

/// The versions of a run's code count from 1, and those of a course's from 100.
inline constexpr std::uint64_t run_code = 1;
inline constexpr std::uint64_t course_code = 100;
inline constexpr std::uint64_t word_base = 1922;

/// The most bytes of text that are searched for a code.
inline constexpr std::size_t challenge_text_limit = std::size_t{1024} * 1024;

/// Whether there is the start of a code in some text, sound or not.
bool mentions_challenge(std::string_view text);

/// Says what is wrong in a way that can be translated.
class BadChallenge : public engine::BadInput {
public:
    enum class Cause : std::uint8_t {
        none_there,
        too_long,
        too_large,
        cut_short,
        cut_or_altered,
        altered,
        newer,
        untrue
    };
    static constexpr std::array<std::string_view, 8> cause_names{"none_there",     "too_long", "too_large", "cut_short",
                                                                 "cut_or_altered", "altered",  "newer",     "untrue"};

    explicit BadChallenge(Cause why);
    static void throw_unless(bool holds, Cause why);

    Cause cause;
};

struct ShareCode {
    std::uint64_t version;
    std::vector<std::uint64_t> words;
};

/// One line: "hopstone:", and then letters and digits alone.
std::string text_of(const ShareCode& code);
/// Finds a code anywhere in some text, however it has been quoted or wrapped. Throws BadChallenge.
ShareCode find_code(std::string_view text);

class NumberWriter {
public:
    template <typename Number> void add(Number value) {
        auto number = static_cast<std::uint64_t>(value);
        for (; number >= word_base; number /= word_base) {
            words.push_back(word_base + number % word_base);
        }
        words.push_back(number);
    }
    void add_text(std::string_view text);
    /// take_real() gives back the same bits.
    void add_real(double number);

    std::vector<std::uint64_t> words;
};

/// The checksum has passed by now, so anything amiss was put there on purpose.
class NumberReader {
public:
    explicit NumberReader(std::span<const std::uint64_t> words) : words_(words) {}

    template <typename Number> Number take(Number most) {
        return static_cast<Number>(take_up_to(static_cast<std::uint64_t>(most)));
    }
    std::string take_text(std::size_t longest);
    double take_real();
    /// A ball from a later version is no reason to refuse a code, so it reads as Pip.
    BallId take_ball();
    void require_end() const { require(words_.empty()); }

    static void require(bool holds) { BadChallenge::throw_unless(holds, BadChallenge::Cause::altered); }

private:
    std::uint64_t take_up_to(std::uint64_t limit);

    std::span<const std::uint64_t> words_;
};

} // namespace hopstone
