#include "game/features/daily/daily.hpp"

#include "game/ui/handover.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

/// A run that was begun before midnight may end on the day after.
int best_unassisted_on(Store& store, Day day) {
    for (const RunEntry& run : store.top_between({tables::daily, daily_rules(day).number}, day, day + 1, -1)) {
        if (run.seed == daily_seed(day)) {
            return run.score.points;
        }
    }
    return 0;
}

/// The day whose Daily has the match's course, in whatever mode that is played.
std::optional<Day> day_of_course(const LiveMatch& match) {
    const Replay* replay = match.replay();
    return replay != nullptr ? daily_on(replay->seed, replay->rules) : std::nullopt;
}

/// A few lines for a chat. They give nothing of the course away.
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

} // namespace

void Daily::adjust(Setup& setup) const {
    const Day today = clock_.today();
    if (setup.mode->table && setup.seed) {
        const Table placed = place_run(*setup.mode->table, setup.ruleset().number, *setup.seed, today).table;
        if (placed != *setup.mode->table) {
            setup.mode = &mode_ranked_in(placed);
        }
    }
    if (setup.mode->is_dated) {
        setup.rival = setup.seed == daily_seed(today) ? setup.rival : std::nullopt;
        setup.rules = daily_rules(today);
        setup.seed = daily_seed(today);
    }
}

void Daily::note_start(LiveMatch& match) {
    if (const std::optional<Day> day = day_of_course(match)) {
        medals_.want(*day);
    }
}

std::optional<Phrase> Daily::occasion(const LiveMatch& match) const {
    const std::optional<Day> day = day_of_course(match);
    const std::optional<Table> table = match.table();
    if (!day || table == tables::endless || match.mode().forgiving) {
        return std::nullopt;
    }
    const Words& words = ui_.words();
    const Phrase number = words.say("daily.numbered", daily_number(*day));
    if (table == tables::daily) {
        return number;
    }
    return side_by_side(number, table ? mode_label(table->name, words) : words.say("daily.unranked"));
}

void Daily::add_to_result(const LiveMatch& match, Celebration& celebration, ResultExtras& extras) {
    const bool is_played_as_daily = match.mode().is_dated || &match.mode() == &past_daily_mode();
    const std::optional<Day> day = day_of_course(match);
    if (!is_played_as_daily || !day) {
        return;
    }
    const bool is_ranked = match.table().has_value();
    const DailyResult result{.day = *day, .score = match.replay()->score, .is_assisted = match.assists_used().any()};
    // The card itself says that a run is unranked.
    extras.occasion = is_ranked ? occasion(match) : ui_.words().say("daily.numbered", daily_number(*day));
    extras.first_score = "result.first_today";
    extras.is_course_chosen = false;
    extras.over_buttons.push_back(medal_panel(result, is_ranked ? &celebration : nullptr));
    extras.copy_result = [this, result, is_ranked] { is_ranked ? copy_best(result.day) : copy(result); };
}

void Daily::copy_best(Day day) {
    const auto unassisted = store_.ask([day](Store& store) { return best_unassisted_on(store, day); });
    loading_.wait_for(unassisted, [this, day](int best_unassisted) {
        const Achievements& achievements = progress_.achievements();
        const std::int64_t best = achievements.best_on(day);
        copy({.day = day, .score = best, .tries = achievements.tries_on(day), .is_assisted = best > best_unassisted});
    });
}

void Daily::copy(const DailyResult& result) {
    loading_.wait_for(medals_.medals_of(result.day), [this, result](const Medals& medals) {
        copy_text(daily_share_text(result, medals, ui_.words()), ui_.words()["notice.result_copied"], host_, ui_);
    });
}

} // namespace hopstone
