// A hand errs in proportion to its hold, so each error counts as a part of its window's middle. A habit is fitted to
// those by least squares, and the one that explains the most is named if it stands well clear of the rest.

#include "game/features/coach/jump_statistics.hpp"

#include <algorithm>
#include <cmath>

namespace hopstone {
namespace {

/// In standard errors. Thirteen habits are tried, and chance passes this for one of them about once in thirty.
constexpr double least_evidence = 2.95;
constexpr int least_jumps_with_habit = 12;
/// A smaller habit may be real, and is not worth a player's thought.
constexpr double least_hold_habit_ms = 15;
constexpr double least_press_habit_ms = 40;

struct HoldSample {
    const JumpNote* note;
    double middle;
    double error;

    [[nodiscard]] double share() const { return error / middle; }
};

double median_of(std::vector<double> values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// Drops the holds that are far beyond the player's usual error: slips of the finger, and jumps that were given up.
void drop_slips(std::vector<HoldSample>& samples) {
    constexpr double deviations_in_a_median = 1.4826;
    constexpr double deviations_kept = 4;
    constexpr double room_for_a_habit_ms = 80;
    std::vector<double> shares(samples.size());
    std::ranges::transform(samples, shares.begin(), &HoldSample::share);
    const double centre = median_of(shares);
    std::ranges::transform(shares, shares.begin(), [centre](double share) { return std::abs(share - centre); });
    const double limit = deviations_kept * deviations_in_a_median * median_of(shares);
    std::erase_if(samples, [=](const HoldSample& sample) {
        return std::abs(sample.share() - centre) > limit + room_for_a_habit_ms / sample.middle;
    });
}

/// How much one millisecond of a habit adds to a jump's error.
double effect_of(const Habit& habit, const JumpNote& note) {
    if (habit.kind == Habit::Kind::press) {
        // A late press finds the window moved on, and so the hold seems off the other way.
        return -static_cast<double>(note.drift) / JumpNote::drift_span;
    }
    return !habit.group || belongs_to(note, *habit.group) ? 1 : 0;
}

struct HabitFit {
    Habit habit;
    int jumps = 0;
    /// The standard deviation of the errors' shares that are left: over all jumps, and over those that it bears on.
    double spread = 0;
    double own_spread = 0;
    /// How many standard errors the habit is from nothing.
    double evidence = 0;
};

HabitFit fit(const Habit& habit, std::span<const HoldSample> samples) {
    HabitFit found{habit};
    double weight = 0;
    double weighted_error = 0;
    for (const HoldSample& sample : samples) {
        const double effect = effect_of(habit, *sample.note) / sample.middle;
        weight += effect * effect;
        weighted_error += effect * sample.share();
        found.jumps += effect != 0 ? 1 : 0;
    }
    if (found.jumps == 0) {
        return found;
    }
    found.habit.ms = weighted_error / weight;

    double left = 0;
    double own_left = 0;
    for (const HoldSample& sample : samples) {
        const double effect = effect_of(habit, *sample.note);
        const double residual = engine::square((sample.error - effect * found.habit.ms) / sample.middle);
        left += residual;
        own_left += effect != 0 ? residual : 0;
    }
    found.spread = std::sqrt(left / std::max<double>(static_cast<double>(samples.size()) - 1, 1));
    found.own_spread = std::sqrt(own_left / std::max(found.jumps - 1, 1));
    // A group that is merely more scattered than the rest must not pass for a habit.
    const double noise = std::max({found.spread, found.own_spread, 1e-4});
    found.evidence = std::abs(found.habit.ms) * std::sqrt(weight) / noise;
    return found;
}

bool is_convincing(const HabitFit& found) {
    const double least_ms = found.habit.kind == Habit::Kind::press ? least_press_habit_ms : least_hold_habit_ms;
    return found.jumps >= least_jumps_with_habit && found.evidence >= least_evidence &&
           std::abs(found.habit.ms) >= least_ms;
}

std::optional<Habit> likeliest_habit(std::span<const HoldSample> samples) {
    std::vector<HabitFit> fits{fit({}, samples), fit({Habit::Kind::press, JumpGroup::moving}, samples)};
    for (const JumpGroup group : all_jump_groups) {
        fits.push_back(fit({.group = group}, samples));
    }
    std::erase_if(fits, [](const HabitFit& found) { return !is_convincing(found); });
    const auto best = std::ranges::min_element(fits, {}, &HabitFit::spread);
    return best != fits.end() ? std::optional(best->habit) : std::nullopt;
}

/// Where a platform moves, a hold's error can't be told from a press's, so only still jumps count.
std::optional<double> error_percent_of(std::vector<HoldSample> samples, const std::optional<Habit>& habit) {
    std::erase_if(samples,
                  [](const HoldSample& sample) { return sample.note->motion != 0 || sample.note->drift != 0; });
    if (std::ssize(samples) < least_jumps_for_error) {
        return std::nullopt;
    }
    const HabitFit without_habit = fit(habit.value_or(Habit{}), samples);
    return 100 * (without_habit.jumps > 0 ? without_habit : fit({}, samples)).spread;
}

bool is_miss(const JumpNote& note) {
    return note.ending != JumpEnding::perfect && note.ending != JumpEnding::landed && note.ending != JumpEnding::stayed;
}

GroupStatistics statistics_of_group(JumpGroup group, std::span<const NotedJump> jumps,
                                    std::span<const HoldSample> samples) {
    const HabitFit found = fit({.group = group}, samples);
    GroupStatistics statistics{.group = group, .bias_ms = found.habit.ms};
    for (const NotedJump& jump : jumps) {
        if (jump.note.ending != JumpEnding::stayed && belongs_to(jump.note, group)) {
            ++statistics.jumps;
            statistics.missed += is_miss(jump.note) ? 1 : 0;
        }
    }
    double squares = 0;
    for (const HoldSample& sample : samples) {
        squares += belongs_to(*sample.note, group) ? engine::square(sample.error - statistics.bias_ms) : 0;
    }
    statistics.spread_ms = std::sqrt(squares / std::max(found.jumps - 1, 1));
    return statistics;
}

} // namespace

JumpStatistics statistics_of(std::span<const NotedJump> jumps) {
    JumpStatistics statistics;
    std::vector<HoldSample> samples;
    for (const auto& [hold, note] : jumps) {
        if (note.ending == JumpEnding::stayed) {
            continue;
        }
        ++statistics.jumps;
        statistics.missed += is_miss(note) ? 1 : 0;
        if (note.window && note.window->middle() > 0) {
            const Millis middle = note.window->middle();
            samples.push_back({&note, static_cast<double>(middle), static_cast<double>(hold - middle)});
        }
    }
    if (!samples.empty()) {
        drop_slips(samples);
    }

    statistics.bias_ms = fit({}, samples).habit.ms;
    statistics.habit = statistics.jumps >= least_jumps_for_advice ? likeliest_habit(samples) : std::nullopt;
    statistics.error_percent = error_percent_of(samples, statistics.habit);
    for (const JumpGroup group : all_jump_groups) {
        if (const GroupStatistics of_group = statistics_of_group(group, jumps, samples); of_group.jumps > 0) {
            statistics.groups.push_back(of_group);
        }
    }
    return statistics;
}

} // namespace hopstone
