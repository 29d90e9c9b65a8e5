#include "game/screens/career/daily_parts.hpp"

#include "game/view/art/emblems.hpp"
#include "game/view/scene/wording.hpp"

#include <fmt/format.h>

#include <array>

namespace hopstone {

namespace {

/// From 0 to 1, with a third of the way for each medal.
double way_to_gold(const Medals& medals, std::int64_t score) {
    const auto earned = static_cast<std::size_t>(medals.earned_by(score));
    if (earned == medals.scores.size()) {
        return 1;
    }
    const int last = earned > 0 ? medals.scores.at(earned - 1) : 0;
    return (static_cast<double>(earned) + static_cast<double>(score - last) / (medals.scores.at(earned) - last)) / 3;
}

} // namespace

void draw_medal_line(const Widgets& ui, Vec2 start, double width, const Medals* medals, std::int64_t score,
                     const Words& words) {
    const Pen pen = ui.pen().at(start);
    const double length = width - 16;
    pen.line({3, 0}, {length, 0}, ui.theme().quiet.faded(0.25), 6);
    if (medals != nullptr && score > 0) {
        pen.line({3, 0}, {length * way_to_gold(*medals, score), 0}, ui.theme().highlight, 6);
    }
    for (int medal = 0; medal < 3; ++medal) {
        const double x = length * (medal + 1) / 3;
        draw_medal(pen, {x, 0}, 15, medal, medals != nullptr && medals->earned_by(score) > medal);
        const Phrase needed = medals != nullptr
                                  ? Phrase::format("{}", medals->scores.at(static_cast<std::size_t>(medal)))
                                  : words.say("daily.unset");
        engine::write(pen, needed, {x, 34}, {16, ui.theme().quiet, Weight::bold, Align::centre});
    }
}

std::string daily_boast(const DailyResult& result, const Medals& medals, const Words& words) {
    static constexpr std::array<std::string_view, 4> badges{"", " 🥉", " 🥈", " 🥇"};
    static constexpr std::array<std::string_view, 3> squares{"🟫", "⬜", "🟨"};
    constexpr std::size_t length = 9;
    const double way = way_to_gold(medals, result.score);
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
