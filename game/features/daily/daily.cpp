#include "game/features/daily/daily.hpp"

#include "game/features/daily/share_text.hpp"
#include "game/store/rows/stored_replay.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

/// The best run of a day's Daily, with assists or without. One that was begun before midnight may end on the day after.
std::optional<RunDraft> best_run_on(Store& store, Day day) {
    std::optional<RunEntry> best;
    for (const Table& table : {tables::daily, tables::assisted}) {
        for (const RunEntry& run : store.top_between({table, daily_rules(day).number}, day, day + 1, -1)) {
            if (run.seed == daily_seed(day) && (!best || run.score.points > best->score.points)) {
                best = run;
            }
        }
    }
    return best ? store.load(best->id) : std::nullopt;
}

/// The day whose Daily has the match's course, in whatever mode that is played.
std::optional<Day> day_of_course(const LiveMatch& match) {
    const Replay* replay = match.replay();
    return replay != nullptr ? daily_on(replay->seed, replay->rules) : std::nullopt;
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
    extras.share = [this, result, is_ranked](const std::shared_ptr<const Replay>& replay) {
        DailyResult shared = result;
        shared.tries = is_ranked
                           ? std::optional(std::max<std::int64_t>(progress_.achievements().tries_on(result.day), 1))
                           : std::nullopt;
        shared.is_latest_try = true;
        share(shared, replay);
    };
}

void Daily::share_best(Day day) {
    const auto share_run = [this, day](const std::optional<RunDraft>& best) {
        const Achievements& achievements = progress_.achievements();
        const DailyResult result{.day = day,
                                 .score = achievements.best_on(day),
                                 .tries = achievements.tries_on(day),
                                 .is_assisted = best && best->entry.table == tables::assisted};
        // A rescued run may have lost its replay.
        if (best && (!best->packed.empty() || !best->replay_parts.empty())) {
            loading_.run<StoredReplay>(*best, [this, result](const auto& replay) { share(result, replay); });
        } else {
            share(result, nullptr);
        }
    };
    loading_.wait_for(store_.ask([day](Store& store) { return best_run_on(store, day); }), share_run);
}

void Daily::share(const DailyResult& result, const std::shared_ptr<const Replay>& replay) {
    loading_.wait_for(medals_.medals_of(result.day), [this, result, replay](const Medals& medals) {
        if (replay) {
            ui_.go(route::ShareRun{replay, daily_share_text(result, medals, replay->jumping(), ui_.words())});
        } else {
            ui_.go(route::ShareCode{daily_share_text(result, medals, {}, ui_.words())});
        }
    });
}

} // namespace hopstone
