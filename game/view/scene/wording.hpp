// How runs, misses and courses are put into words.

#pragma once

#include "game/files/catalogue.hpp"
#include "game/match/render_state.hpp"
#include "game/sim/progress/goals.hpp"
#include "game/sim/rulesets/daily.hpp"
#include "game/sim/rulesets/table.hpp"
#include "game/sim/runs/replay.hpp"
#include "game/sim/sharing/challenge.hpp"
#include "game/store/rows/run_entry.hpp"
#include "game/view/art/style/words.hpp"

namespace hopstone {

Phrase score_text(Unit unit, int score, const Words& words);

/// The name of a mode or a table. One that no language file has yet goes by its own name.
Phrase mode_label(std::string_view name, const Words& words);

/// Such as "Classic" or "Grade 2". Empty for the table's usual rules.
Phrase rules_label(const Ranking& ranking, const Words& words);
/// A table's name, with that of its rules if they are not the usual ones.
Phrase ranking_label(const Ranking& ranking, const Words& words);
/// A rival who gave no name is "A friend", and with none at all it is the player's own ghost.
Phrase rival_name(std::optional<std::string_view> name, const Words& words);
Phrase refusal_of(const BadChallenge& fault, const Words& words);
/// The sentence that says what a charm does.
Phrase charm_text(Charm charm, const Words& words);

Phrase goal_text(const Target& goal, const Words& words);
/// Such as "6 ahead of Blue".
Phrase lead_text(int lead, std::string_view rival, const Words& words);
/// Such as "You beat Blue by 6".
Phrase race_verdict(int margin, std::string_view rival, const Words& words);
/// What a landing was notable for.
Phrase landing_text(const Landed& landed, int skipped, const Words& words);
/// With an ellipsis in place of all past `longest` characters.
Phrase shortened(std::string_view name, std::size_t longest);
/// The name with its first letter in upper case.
Phrase capitalised(std::string_view name);

/// Joins two texts with a dot, unless one is empty.
Phrase side_by_side(std::string_view first, std::string_view second);

/// The replay's table, score and seed.
Phrase about_replay(const Replay& replay, const Words& words);

/// What hit the ball, and how short or long the hold or how early or late the press was, or else what went wrong.
Phrase miss_text(const Miss& miss, const Words& words);

/// The name of a month that stands with no day, which in some languages has a form of its own.
std::string_view month_name(int month, const Words& words);
/// From 1 for bronze. Empty for 0.
std::string_view medal_name(int medal, const Words& words);
Phrase date_text(Day day, const Words& words);
/// "Today", "Yesterday" or a date.
Phrase day_text(Day day, Day today, const Words& words);

std::string course_name(const Words& words, const std::string& id, const Course& course);
std::string course_hint(const Words& words, const std::string& id, const Course& course);

} // namespace hopstone
