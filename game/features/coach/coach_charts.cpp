#include "game/features/coach/coach_charts.hpp"

#include <algorithm>

namespace hopstone {
namespace {

constexpr int least_jumps_for_a_row = 5;
constexpr double missed_width = 56;

struct GroupRowStyle {
    double text_size;
    double name_width;
    double height;
};

constexpr GroupRowStyle small_group_rows{type_size::small, 96, 30};
constexpr GroupRowStyle roomy_group_rows{type_size::body, 124, 34};

/// `reach` is the error at each end of the chart, in milliseconds.
Widget describe_group(const GroupStatistics& group, double reach, bool has_habit, const GroupRowStyle& style,
                      const Words& words) {
    const auto paint = [=](const Pen& pen, Vec2 size, const Theme& theme) {
        constexpr double bar_width = 12;
        const auto at = [&](double ms) {
            return size / 2.0 + Vec2{std::clamp(ms / reach, -1.0, 1.0) * (size.x - bar_width) / 2, 0};
        };
        pen.line(at(group.bias_ms - group.spread_ms), at(group.bias_ms + group.spread_ms),
                 has_habit ? theme.highlight : engine::rgb(0x4a8fe0), bar_width);
        pen.box({{size.x / 2 - 0.6, 0}, {size.x / 2 + 0.6, size.y}}, theme.quiet.faded(0.55));
        pen.disc(at(group.bias_ms), bar_width / 2 + 2, theme.card);
        pen.disc(at(group.bias_ms), bar_width / 2 + 0.5, theme.text);
    };
    const auto bias = std::lround(group.bias_ms);
    const Ink ink = has_habit ? Ink::highlight : Ink::text;
    const Phrase missed = words.percent(std::lround(100.0 * group.missed / group.jumps));
    return ui::row(ui::strong(words.in("group", name_of(group.group)), style.text_size)
                       .with_ink(ink)
                       .with_width(style.name_width),
                   ui::picture({engine::target_size, style.height}, paint)
                       .labelled(words.say(bias < 0 ? "miss.short" : "miss.long", std::abs(bias)))
                       .grown(),
                   ui::strong(missed, style.text_size).with_ink(ink).aligned(Align::right).with_width(missed_width))
        .spaced(space::tight);
}

Phrase error_text(double percent, const Words& words) {
    return words.percent(words.decimal(Phrase::format("±{:.{}f}", percent, percent < 10 ? 1 : 0)));
}

/// At least two of the weeks must have an error.
Widget describe_week_line(const std::vector<std::optional<double>>& weeks) {
    return ui::picture({0, 110}, [weeks](const Pen& pen, Vec2 size, const Theme& theme) {
        constexpr double dot_radius = 5;
        const double highest = std::max(std::ranges::max(weeks).value_or(0), 1.0);
        const Vec2 room = size - 2 * dot_radius;
        const auto place_of = [&](std::size_t week) {
            return dot_radius + room * Vec2{static_cast<double>(week) / static_cast<double>(weeks.size() - 1),
                                            1 - *weeks.at(week) / highest};
        };
        pen.line({0, size.y - 1}, {size.x, size.y - 1}, theme.quiet.faded(0.4), 1.2);
        std::optional<Vec2> last;
        for (std::size_t week = 0; week < weeks.size(); ++week) {
            if (weeks.at(week)) {
                pen.line(last.value_or(place_of(week)), place_of(week), theme.good, 3);
                last = place_of(week);
            }
        }
        for (std::size_t week = 0; week < weeks.size(); ++week) {
            if (weeks.at(week)) {
                pen.disc(place_of(week), dot_radius, theme.text);
            }
        }
    });
}

} // namespace

Widget describe_groups(const JumpStatistics& statistics, bool is_roomy, const Words& words) {
    const GroupRowStyle& style = is_roomy ? roomy_group_rows : small_group_rows;
    std::vector<GroupStatistics> shown = statistics.groups;
    std::erase_if(shown, [](const GroupStatistics& group) { return group.jumps < least_jumps_for_a_row; });
    if (shown.empty()) {
        return {};
    }
    double reach = 80;
    for (const GroupStatistics& group : shown) {
        reach = std::max(reach, 1.1 * (std::abs(group.bias_ms) + group.spread_ms));
    }
    Widget rows = ui::column(ui::row(Widget{}.at_least({style.name_width, 1}), ui::note(words["coach.short"]).grown(),
                                     ui::note(words["coach.long"]),
                                     ui::note(words["coach.missed"]).aligned(Align::right).with_width(missed_width))
                                 .spaced(space::tight));
    for (const GroupStatistics& group : shown) {
        rows.add(
            describe_group(group, reach, statistics.habit && statistics.habit->group == group.group, style, words));
    }
    return std::move(rows).spaced(0);
}

Widget describe_weeks(const JumpHistory& history, const Words& words) {
    const auto& weeks = history.weeks;
    const std::optional<double> now = weeks.back() ? weeks.back() : history.latest.error_percent;
    if (!now) {
        return {};
    }
    Widget all = ui::column(ui::note(words[weeks.back() ? "coach.timing_this_week" : "coach.timing"]),
                            ui::strong(error_text(*now, words), type_size::figure))
                     .spaced(0);
    const auto has_error = [](const std::optional<double>& week) { return week.has_value(); };
    const auto* const earliest = std::ranges::find_if(weeks, has_error);
    const auto weeks_ago = weeks.end() - earliest - 1;
    if (weeks_ago > 0 && weeks.back()) {
        all.add(ui::note(words.say("coach.was", weeks_ago, error_text(**earliest, words)))
                    .with_ink(**earliest > *now ? Ink::good : Ink::quiet));
    }
    const bool has_line = std::ranges::count_if(weeks, has_error) > 1;
    return ui::column(std::move(all),
                      has_line ? describe_week_line({earliest, weeks.end()}) : ui::note(words["coach.about_timing"]))
        .spaced(space::inset);
}

} // namespace hopstone
