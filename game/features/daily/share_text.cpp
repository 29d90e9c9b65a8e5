#include "game/features/daily/share_text.hpp"

#include "game/features/daily/daily_panels.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {

std::string daily_share_text(const DailyResult& result, const Medals& medals, const Words& words) {
    static constexpr std::array<std::string_view, 4> badges{"", " 🥉", " 🥈", " 🥇"};
    static constexpr std::array<std::string_view, 3> squares{"🟫", "⬜", "🟨"};
    constexpr std::size_t length = 9;
    const double way = progress_to_gold(medals, result.score);
    std::string bar;
    for (std::size_t square = 0; square < length; ++square) {
        bar += static_cast<double>(square + 1) <= way * length + 1e-9 ? squares.at(square / 3) : "⬛";
    }
    const Phrase score = result.tries ? words.say("daily.best_of", *result.tries, result.score)
                                      : words.say("daily.played_later", result.score);
    return fmt::format("{}{}\n{}\n{}", words.say("daily.boast", daily_number(result.day)).view(),
                       badges.at(static_cast<std::size_t>(medals.earned_by(result.score))),
                       side_by_side(score, result.is_assisted ? words["daily.with_assists"] : "").view(), bar);
}

} // namespace hopstone
