#include "game/features/scores/statistics_panel.hpp"

#include "engine/draw/lettering.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

constexpr int chart_width = 440;
constexpr int chart_reach_ms = 200;

void draw_totals(const Pen& pen, const engine::Theme& theme, Unit unit, const Statistics& totals, const Words& words) {
    using Figure = std::pair<std::string_view, Phrase>;
    const auto count = [](std::int64_t number) { return Phrase::format("{}", number); };
    const auto average = static_cast<int>(totals.points / std::max<std::int64_t>(totals.runs, 1));
    const std::array<Figure, 6> figures{{
        {"runs", count(totals.runs)},
        {"best", score_text(unit, totals.best, words)},
        {"average", score_text(unit, average, words)},
        {"jumps", count(totals.jumps)},
        {"perfect", Phrase::format("{}%", 100 * totals.perfects / std::max<std::int64_t>(totals.landings, 1))},
        {"streak", count(totals.longest_streak)},
    }};
    const std::size_t shown = unit == Unit::points ? figures.size() : 3;
    for (std::size_t i = 0; i < shown; ++i) {
        const Vec2 at{chart_width * (static_cast<double>(i % 3) + 0.5) / 3, i < 3 ? 18 : 84};
        engine::write(pen, figures.at(i).second, at, {28, theme.text, Weight::bold, Align::centre, 135});
        engine::write(pen, words.in("scores", figures.at(i).first), at + Vec2{0, 28},
                      {15, theme.quiet, Weight::regular, Align::centre, 135});
    }
}

/// Draws a chart's ground and title, and returns a pen at its bottom left with y up.
Pen begin_chart(const Pen& pen, const engine::Theme& theme, std::string_view title, std::string_view note) {
    pen.box({{0, 0}, {chart_width, 144}}, engine::black.faded(0.22), 12);
    engine::write(pen, title, {14, 18}, {16, theme.text, Weight::bold, Align::left, 170});
    engine::write(pen, note, {chart_width - 14, 18}, {15, theme.quiet, Weight::regular, Align::right, 230});
    return pen.at({16, 120}).scaled({1, -1});
}

void draw_history(const Pen& pen, const engine::Theme& theme, Unit unit, const std::vector<int>& scores,
                  const Words& words) {
    const int highest = scores.empty() ? 0 : *std::max_element(scores.begin(), scores.end());
    const Pen chart =
        begin_chart(pen, theme, words["scores.history"], words.say("scores.highest", score_text(unit, highest, words)));
    const auto point = [&](std::size_t i) {
        return Vec2{(chart_width - 32) * (static_cast<double>(i) + 0.5) / static_cast<double>(scores.size()),
                    78.0 * scores[i] / std::max(highest, 1)};
    };
    chart.line({0, 0}, {chart_width - 32, 0}, theme.quiet.faded(0.4), 1);
    for (std::size_t i = 0; i < scores.size(); ++i) {
        chart.line(point(i > 0 ? i - 1 : 0), point(i), theme.quiet, 1.8);
        chart.disc(point(i), scores[i] == highest ? 4.5 : 2.6, scores[i] == highest ? theme.highlight : theme.text);
    }
    engine::write(chart, words["scores.older"], {0, -12}, {.size = 14, .colour = theme.quiet});
    engine::write(chart, words["scores.newer"], {chart_width - 32, -12},
                  {14, theme.quiet, Weight::regular, Align::right});
}

void draw_timing(const Pen& pen, const engine::Theme& theme, const std::map<int, std::int64_t>& timing,
                 std::string_view title, const Words& words) {
    std::map<int, std::int64_t> bars;
    std::int64_t releases = 0;
    std::int64_t sum = 0;
    std::int64_t tallest = 1;
    for (const auto& [error, count] : timing) {
        tallest = std::max(tallest, bars[std::clamp(error, -chart_reach_ms, chart_reach_ms)] += count);
        releases += count;
        sum += error * count;
    }
    const std::int64_t bias = sum / std::max<std::int64_t>(releases, 1);
    const std::string_view side = bias < 0 ? "scores.early_bias" : "scores.late_bias";
    const std::string_view lean = std::abs(bias) < 3 ? "scores.no_bias" : side;
    const Pen chart = begin_chart(pen, theme, title, releases > 0 ? words.say(lean, std::abs(bias)) : Phrase{})
                          .at({chart_width / 2 - 16, 0});
    for (const auto& [error, count] : bars) {
        const double height = std::max(78 * static_cast<double>(count) / static_cast<double>(tallest), 2.0);
        chart.box({{error - 4, 0}, {error + 4, height}}, std::abs(error) <= 20 ? theme.highlight : theme.quiet, 2);
    }
    chart.line({-chart_reach_ms - 4, 0}, {chart_reach_ms + 4, 0}, theme.quiet.faded(0.4), 1);
    chart.line({0, -6}, {0, 84}, theme.text, 1.2);
    engine::write(chart, words.say("miss.early", chart_reach_ms), {-chart_reach_ms - 4, -12},
                  {.size = 14, .colour = theme.quiet});
    engine::write(chart, words.say("miss.late", chart_reach_ms), {chart_reach_ms + 4, -12},
                  {14, theme.quiet, Weight::regular, Align::right});
}

} // namespace

void draw_statistics(const engine::Widgets& widgets, Vec2 corner, Unit unit, const Statistics& statistics,
                     bool is_of_period, const Words& words) {
    const Pen pen = widgets.pen().at(corner);
    const bool timed = unit == Unit::points;
    draw_totals(pen, widgets.theme(), unit, statistics, words);
    draw_history(pen.at({0, timed ? 140 : 80}), widgets.theme(), unit, statistics.recent_scores, words);
    if (timed) {
        draw_timing(pen.at({0, 296}), widgets.theme(), statistics.timing,
                    words[is_of_period ? "scores.timing_all_time" : "scores.timing"], words);
    }
}

} // namespace hopstone
