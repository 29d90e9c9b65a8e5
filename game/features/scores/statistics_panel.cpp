#include "game/features/scores/statistics_panel.hpp"

#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

constexpr double chart_height = 64;
constexpr int chart_reach_ms = 200;
constexpr int good_timing_ms = 20;

Widget describe_totals(Unit unit, const Statistics& totals, const Words& words) {
    const auto figure = [&](std::string_view name, const Phrase& value) {
        return ui::column(ui::strong(value, type_size::title).centred(), ui::note(words.in("scores", name)).centred())
            .spaced(0);
    };
    const auto count = [&words](std::int64_t number) { return words.number(number); };
    const auto average = static_cast<int>(totals.points / std::max<std::int64_t>(totals.runs, 1));
    Widget all = ui::grid(3, figure("runs", count(totals.runs)), figure("best", score_text(unit, totals.best, words)),
                          figure("average", score_text(unit, average, words)));
    if (unit == Unit::points) {
        all.add(figure("jumps", count(totals.jumps)));
        all.add(figure("perfect", words.percent(100 * totals.perfects / std::max<std::int64_t>(totals.landings, 1))));
        all.add(figure("streak", count(totals.longest_streak)));
    }
    return all;
}

/// `paint` is given a pen at the chart's bottom left, with y up.
Widget chart(std::string_view title, std::string_view note, const Widget::Painter& paint, std::string_view left,
             std::string_view right) {
    Widget plot = ui::picture({0, chart_height}, [paint](const Pen& pen, Vec2 size, const Theme& theme) {
        const Pen upright = pen.at({0, size.y}).scaled({1, -1});
        upright.line({0, 0}, {size.x, 0}, theme.quiet.faded(0.4), 1);
        paint(upright, size - Vec2{0, space::tight}, theme);
    });
    return ui::column(ui::row(ui::strong(title, type_size::small).unbroken().grown(), ui::note(note).unbroken())
                          .spaced(space::tight),
                      std::move(plot), ui::row(ui::note(left).grown(), ui::note(right).aligned(Align::right)))
        .spaced(space::tight)
        .padded({space::inset, space::gap})
        .with_skin(Skin::well);
}

Widget describe_history(Unit unit, const std::vector<int>& scores, const Words& words) {
    const int highest = scores.empty() ? 0 : *std::ranges::max_element(scores);
    const auto paint = [scores, highest](const Pen& pen, Vec2 size, const Theme& theme) {
        const auto point = [&](std::size_t i) {
            return size * Vec2{(static_cast<double>(i) + 0.5) / static_cast<double>(scores.size()),
                               1.0 * scores[i] / std::max(highest, 1)};
        };
        for (std::size_t i = 0; i < scores.size(); ++i) {
            pen.line(point(i > 0 ? i - 1 : 0), point(i), theme.quiet, 1.6);
            pen.disc(point(i), scores[i] == highest ? 4 : 2.3, scores[i] == highest ? theme.highlight : theme.text);
        }
    };
    return chart(words["scores.history"], words.say("scores.highest", score_text(unit, highest, words)), paint,
                 words["scores.older"], words["scores.newer"]);
}

Widget describe_timing(const std::map<int, std::int64_t>& timing, std::string_view title, const Words& words) {
    std::map<int, std::int64_t> bars;
    std::int64_t releases = 0;
    std::int64_t sum = 0;
    std::int64_t tallest = 1;
    for (const auto& [error, count] : timing) {
        std::int64_t& bar = bars[std::clamp(error, -chart_reach_ms, chart_reach_ms)];
        bar += count;
        tallest = std::max(tallest, bar);
        releases += count;
        sum += error * count;
    }
    const auto paint = [bars, tallest](const Pen& pen, Vec2 size, const Theme& theme) {
        constexpr double half_bar_ms = 4;
        const double width_of_a_ms = size.x / 2 / (chart_reach_ms + half_bar_ms);
        const Pen middle = pen.at({size.x / 2, 0});
        for (const auto& [error, count] : bars) {
            const double height = std::max(size.y * static_cast<double>(count) / static_cast<double>(tallest), 2.0);
            middle.box({{(error - half_bar_ms) * width_of_a_ms, 0}, {(error + half_bar_ms) * width_of_a_ms, height}},
                       std::abs(error) <= good_timing_ms ? theme.highlight : theme.quiet, 2);
        }
        middle.line({0, -space::tight}, {0, size.y}, theme.text, 1.2);
    };
    const std::int64_t bias = sum / std::max<std::int64_t>(releases, 1);
    const std::string_view side = bias < 0 ? "scores.short_bias" : "scores.long_bias";
    const std::string_view lean = std::abs(bias) < 3 ? "scores.no_bias" : side;
    return chart(title, releases > 0 ? words.say(lean, std::abs(bias)) : Phrase{}, paint,
                 words.say("miss.short", chart_reach_ms), words.say("miss.long", chart_reach_ms));
}

} // namespace

Widget describe_statistics(Unit unit, const Statistics& statistics, bool is_of_period, const Words& words) {
    Widget all =
        ui::column(describe_totals(unit, statistics, words), describe_history(unit, statistics.recent_scores, words));
    if (unit == Unit::points) {
        all.add(describe_timing(statistics.timing, words[is_of_period ? "scores.timing_all_time" : "scores.timing"],
                                words));
    }
    return std::move(all).spaced(space::inset);
}

} // namespace hopstone
