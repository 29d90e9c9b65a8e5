#include "game/sim/generator/range_search.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace hopstone {
namespace {

/// Values are handled by their index in the range, from 0.
class RangeSearch {
public:
    RangeSearch(const WantedRange& wanted, const std::function<bool(Millis)>& passes)
        : wanted_(wanted), passes_(passes), count_(wanted.limits.length() / wanted.stride + 1),
          needed_((wanted.length + wanted.stride - 1) / wanted.stride + 1), known_(static_cast<std::size_t>(count_)) {}

    std::optional<Millis> find(Millis guess) {
        // Any range that is long enough holds one of these probes.
        const Millis nearest = std::clamp<Millis>((guess - wanted_.limits.first) / wanted_.stride, 0, count_ - 1);
        for (Millis away = 0; away < count_; away += needed_) {
            for (const Millis probe : {nearest + away, nearest - away}) {
                const auto first = probe >= 0 && probe < count_ && passes(probe) ? range_through(probe) : std::nullopt;
                if (first) {
                    return value_of(*first + needed_ / 2);
                }
            }
        }
        return std::nullopt;
    }

private:
    enum class Answer : std::uint8_t { unknown, passes, fails };

    [[nodiscard]] Millis value_of(Millis number) const { return wanted_.limits.first + number * wanted_.stride; }

    bool passes(Millis number) {
        Answer& answer = known_[static_cast<std::size_t>(number)];
        if (answer == Answer::unknown) {
            answer = passes_(value_of(number)) ? Answer::passes : Answer::fails;
        }
        return answer == Answer::passes;
    }

    /// Coarsely first, so that a range which is too short is given up after a few tries.
    std::optional<Millis> failure_in(Window span, Millis probe) {
        for (Millis gap = std::max<Millis>(needed_ / 4, 1); gap > 0; gap /= 2) {
            for (Millis away = gap; away < needed_; away += gap) {
                for (const Millis number : {probe + away, probe - away}) {
                    if (span.miss_by(number) == 0 && !passes(number)) {
                        return number;
                    }
                }
            }
        }
        return std::nullopt;
    }

    /// Where a range that holds the probe begins.
    std::optional<Millis> range_through(Millis probe) {
        for (Window room{0, count_ - 1}; room.length() + 1 >= needed_;) {
            const Millis first = std::clamp(probe - needed_ / 2, room.first, room.last + 1 - needed_);
            const auto failure = failure_in({first, first + needed_ - 1}, probe);
            if (!failure) {
                return first;
            }
            room = *failure < probe ? Window{*failure + 1, room.last} : Window{room.first, *failure - 1};
        }
        return std::nullopt;
    }

    const WantedRange& wanted_;
    const std::function<bool(Millis)>& passes_;
    Millis count_;
    Millis needed_;
    std::vector<Answer> known_;
};

} // namespace

std::optional<Millis> find_range(const WantedRange& wanted, Millis guess, const std::function<bool(Millis)>& passes) {
    return RangeSearch(wanted, passes).find(guess);
}

} // namespace hopstone
