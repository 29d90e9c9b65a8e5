#include "game/view/scene/wording.hpp"

#include "engine/core/text.hpp"
#include "game/sim/rulesets/seeds.hpp"
#include "game/sim/runs/mode.hpp"

#include <algorithm>
#include <filesystem>

namespace hopstone {
namespace {

/// Each break between lines is given as `line_break`.
std::string translated(const Words& words, std::string_view section, const std::string& id, const std::string& own,
                       char line_break) {
    const std::string key = fmt::format("{}.{}", section, id);
    std::string text(Phrase(engine::trimmed(words.has(key) ? words[key] : own)).view());
    std::erase(text, '\r');
    std::replace(text.begin(), text.end(), '\t', ' ');

    std::string shown;
    for (const std::string& line : engine::split_at('\n', text)) {
        shown += engine::printable(line) + line_break;
    }
    return std::string(engine::trimmed(shown));
}

/// Empty if nothing hit the ball.
std::string_view hit_text(const Miss& miss, const Words& words) {
    if (miss.cause == MissCause::spark) {
        return words["miss.hit_spark"];
    }
    return miss.hit_blade ? words["miss.hit_blade"] : "";
}

Phrase for_target(const Phrase& error, Miss::Target target, const Words& words) {
    switch (target) {
    case Miss::Target::unnamed: break;
    case Miss::Target::next_platform: return words.say("miss.for_next", error);
    case Miss::Target::long_shot: return words.say("miss.for_long_shot", error);
    case Miss::Target::further_platform: return words.say("miss.for_further", error);
    }
    return error;
}

} // namespace

Phrase score_text(Unit unit, int score, const Words& words) {
    if (unit == Unit::tenths_of_a_second) {
        return words.say("play.seconds", score / 10, score % 10);
    }
    return words.number(score);
}

Phrase shortened(std::string_view name, std::size_t longest) {
    return engine::count_characters(name) <= longest
               ? Phrase(name)
               : Phrase::format("{}…", engine::first_characters(name, longest - 1));
}

Phrase capitalised(std::string_view name) {
    const bool small = !name.empty() && name[0] >= 'a' && name[0] <= 'z';
    return small ? Phrase::format("{}{}", static_cast<char>(name[0] - 'a' + 'A'), name.substr(1)) : Phrase(name);
}

Phrase mode_label(std::string_view name, const Words& words) {
    const Phrase key = Phrase::format("mode.{}", name);
    return words.has(key) ? Phrase(words[key]) : capitalised(name);
}

Phrase side_by_side(std::string_view first, std::string_view second) {
    const bool both = !first.empty() && !second.empty();
    return Phrase::format("{}{}{}", first, both ? " · " : "", second);
}

Phrase rules_label(const Ranking& ranking, const Words& words) {
    const Ruleset* rules = ruleset_numbered(ranking.rules);
    const bool is_unusual =
        rules != nullptr && (rules->tuning.grade > 0 || rules->number != usual_rules_for(ranking.table).number);
    return is_unusual ? mode_label(rules->name, words) : Phrase{};
}

Phrase ranking_label(const Ranking& ranking, const Words& words) {
    const Phrase rules = rules_label(ranking, words);
    const bool rules_say_enough = !rules.view().empty() && ranking.table == tables::endless;
    return rules_say_enough ? rules : side_by_side(rules, mode_label(ranking.table.name, words));
}

Phrase rival_name(std::optional<std::string_view> name, const Words& words) {
    if (!name) {
        return words["race.own_ghost"];
    }
    return name->empty() ? words["race.nameless"] : *name;
}

Phrase refusal_of(const BadChallenge& fault, const Words& words) {
    return words.in("challenge", BadChallenge::cause_names.at(static_cast<std::size_t>(fault.cause)));
}

Phrase charm_text(Charm charm, const Words& words) {
    return words.say(Phrase::format("charm_text.{}", name_of(charm)), amount_of(charm));
}

Phrase goal_text(const Target& goal, const Words& words) {
    const auto text_of = [&words](Deed deed, int amount) {
        return words.say(Phrase::format("goal.{}", name_of(deed)), amount);
    };
    const Phrase main = text_of(goal.deed, goal.amount);
    const auto& other = goal.alternative;
    return other ? words.say("goals.either", main, text_of(other->first, other->second)) : main;
}

Phrase lead_text(int lead, std::string_view rival, const Words& words) {
    if (lead == 0) {
        return words.say("race.level", rival);
    }
    return words.say(lead > 0 ? "race.ahead" : "race.behind", std::abs(lead), rival);
}

Phrase race_verdict(int margin, std::string_view rival, const Words& words) {
    if (margin == 0) {
        return words.say("race.tied", rival);
    }
    return words.say(margin > 0 ? "race.won" : "race.lost", std::abs(margin), rival);
}

Phrase landing_text(const Landed& landed, int skipped, const Words& words) {
    const Phrase skip = skipped > 0 ? words.say("play.skipped", skipped) : Phrase{};
    const Phrase long_shot = landed.long_shot > 0 ? words.say("play.long_shot_made") : skip;
    const Phrase perfect = landed.result == Result::perfect ? words.say("play.perfect", landed.streak) : Phrase{};
    return side_by_side(side_by_side(long_shot, perfect), landed.quick > 0 ? words.say("play.quick") : Phrase{});
}

Phrase about_replay(const Replay& replay, const Words& words) {
    return words.say("viewer.about", ranking_label({replay.table, replay.rules}, words),
                     score_text(replay.table.unit, replay.score, words), seed_text(replay.seed, replay.rules));
}

Phrase miss_text(const Miss& miss, const Words& words) {
    const std::string_view hit = hit_text(miss, words);
    if (!miss.jumped) {
        return hit.empty() ? words[miss.cause == MissCause::crumbled ? "miss.crumbled" : "miss.lost"] : hit;
    }
    if (miss.press_error != 0) {
        const std::string_view key = miss.press_error < 0 ? "miss.early" : "miss.late";
        return side_by_side(hit, words.say(key, std::abs(miss.press_error)));
    }
    if (miss.error == 0) {
        return hit.empty() ? Phrase(words["miss.no_window"]) : side_by_side(hit, words["miss.wait"]);
    }
    const Phrase error = words.say(miss.error < 0 ? "miss.short" : "miss.long", std::abs(miss.error));
    return side_by_side(hit, for_target(error, miss.target, words));
}

std::string_view month_name(int month, const Words& words) {
    const Phrase alone = Phrase::format("month_alone.m{}", month);
    return words[words.has(alone) ? alone : Phrase::format("month.m{}", month)];
}

std::string_view medal_name(int medal, const Words& words) {
    return medal > 0 ? words[Phrase::format("medal.m{}", medal)] : "";
}

Phrase date_text(Day day, const Words& words) {
    const Date date = date_of(day);
    return words.say("date.other_year", date.day, words[Phrase::format("month.m{}", date.month)], date.year);
}

Phrase day_text(Day day, Day today, const Words& words) {
    if (day == today || day == today - 1) {
        return words[day == today ? "date.today" : "date.yesterday"];
    }
    const Date date = date_of(day);
    return words.say(date.year == date_of(today).year ? "date.this_year" : "date.other_year", date.day,
                     words[Phrase::format("month.m{}", date.month)], date.year);
}

std::string course_name(const Words& words, const std::string& id, const Course& course) {
    return translated(words, "course_name", id,
                      course.name.empty() ? std::filesystem::path(id).stem().string() : course.name, ' ');
}

std::string course_hint(const Words& words, const std::string& id, const Course& course) {
    return translated(words, "course_hint", id, course.hint, '\n');
}

} // namespace hopstone
