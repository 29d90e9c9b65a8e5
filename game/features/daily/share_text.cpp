#include "game/features/daily/share_text.hpp"

#include "game/sim/rulesets/daily.hpp"
#include "game/view/scene/wording.hpp"

#include <algorithm>

namespace hopstone {
namespace {

constexpr std::size_t squares_in_a_line = 10;
constexpr std::size_t most_squares = 30;

/// Gold if most of the landings were perfect, and green if not.
std::string_view square_for(std::span<const Result> landings) {
    return 2 * std::ranges::count(landings, Result::perfect) > std::ssize(landings) ? "🟨" : "🟩";
}

} // namespace

std::string daily_share_text(const DailyResult& result, const Medals& medals, const JumpLog& log, const Words& words) {
    static constexpr std::array<std::string_view, 4> badges{"", " 🥉", " 🥈", " 🥇"};
    std::vector<Result> landings;
    for (const JumpRecord& jump : log.jumps) {
        if (advances(jump.outcome.result)) {
            landings.push_back(jump.outcome.result);
        }
    }
    const std::size_t each = landings.size() / most_squares + 1;
    std::string squares;
    std::size_t count = 0;
    for (std::span<const Result> rest = landings; !rest.empty(); rest = rest.subspan(std::min(each, rest.size()))) {
        squares += square_for(rest.first(std::min(each, rest.size())));
        ++count;
        squares += count % squares_in_a_line == 0 ? "\n" : "";
    }

    const Phrase score =
        result.tries ? words.say(result.is_latest_try ? "daily.on_try" : "daily.best_of", *result.tries, result.score)
                     : words.say("daily.played_later", result.score);
    // The squares tell perfects by colour alone, so their number is given too.
    const auto perfects = std::ranges::count(landings, Result::perfect);
    const Phrase scale = side_by_side(perfects > 0 ? words.say("daily.perfects", perfects) : Phrase{},
                                      each > 1 ? words.say("daily.each_square", each) : Phrase{});
    return fmt::format(
        "{}{}\n{}\n{}🟥", words.say("daily.boast", daily_number(result.day)).view(),
        badges.at(static_cast<std::size_t>(medals.earned_by(result.score))),
        side_by_side(side_by_side(score, result.is_assisted ? words["daily.with_assists"] : ""), scale).view(),
        squares);
}

} // namespace hopstone
