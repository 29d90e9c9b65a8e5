#pragma once

#include "game/store/store.hpp"

namespace hopstone {

/// The fewest strokes in which the course with this fingerprint has been finished.
std::optional<int> best_strokes(Store& store, std::uint64_t fingerprint);
/// The course's best finish that has a replay.
std::optional<RunDraft> best_finish(Store& store, std::uint64_t fingerprint);

/// The first release kept a course's runs under its path alone. This gives them the fingerprint
/// of what is there now, if `fingerprint_at` finds anything.
void tie_runs_to_courses(Store& store,
                         const std::function<std::optional<std::uint64_t>(const std::string& id)>& fingerprint_at);

} // namespace hopstone
