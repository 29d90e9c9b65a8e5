#include "engine/core/text.hpp"
#include "engine/draw/lettering.hpp"
#include "game/features/scores/period_statistics.hpp"
#include "game/features/scores/scores.hpp"
#include "game/features/scores/statistics_panel.hpp"
#include "game/ui/menu_screen.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

enum class Period : std::uint8_t { today, week, all_time };
constexpr std::array<std::string_view, 3> period_names{"today", "week", "all_time"};
constexpr std::int64_t rows_shown = 10;

/// One table, as the screen shows it.
struct TablePage {
    Table table = tables::endless;
    Period period = Period::all_time;
    std::vector<RunEntry> runs{};
    Statistics statistics{};
    /// The courses that the runs are of, by their ids.
    std::map<std::string, Course> courses{};
};

TablePage read_table(Store& store, const Folders& folders, const Ranking& ranking, Period period, Day today) {
    const Day first = period == Period::today ? today : start_of_week(today);
    TablePage page{.table = ranking.table,
                   .period = period,
                   .runs = period == Period::all_time ? store.top(ranking, rows_shown)
                                                      : store.top_between(ranking, first, today, rows_shown),
                   .statistics = period == Period::all_time ? store.statistics(ranking)
                                                            : statistics_between(store, ranking, first, today)};
    for (const RunEntry& run : page.runs) {
        if (!run.course.empty()) {
            page.courses[run.course] = course_with_id(folders, run.course).value_or(Course{});
        }
    }
    return page;
}

/// If the player has no run of Endless under the usual rules, the latest rules under which they have one. Else null.
const Ruleset* only_rules_played(Store& store) {
    const auto has_runs = [&](const Ruleset& rules) { return !store.top({tables::endless, rules.number}, 1).empty(); };
    const auto played = std::find_if(all_rulesets().rbegin(), all_rulesets().rend(), has_runs);
    return played == all_rulesets().rend() || has_runs(usual_rules()) ? nullptr : &*played;
}

void draw_run_row(const Widgets& widgets, const Bounds& row, std::size_t rank, const RunEntry& run, Day today,
                  const Words& words) {
    const Pen pen = widgets.pen().at({row.min.x, row.centre().y});
    const double width = row.size().x;
    const Colour ink = widgets.theme().text;
    engine::write(pen, Phrase::format("{}", rank), {34, 0}, {19, ink, Weight::bold, Align::right});
    const Phrase when = day_text(run.day, today, words);
    const bool named = !run.name.empty();
    engine::write(pen, named ? engine::printable(run.name) : when.view(), {52, 0},
                  {.size = 19, .colour = ink, .max_width = width - 262});
    // The date and the mark share a column, one over the other if there are both.
    const bool has_both = named && run.is_seed_chosen;
    const TextStyle note{has_both ? 14.0 : 16.0, widgets.theme().quiet, Weight::regular, Align::right, 108};
    engine::write(pen, named ? when : Phrase{}, {width - 98, has_both ? -9 : 0}, note);
    engine::write(pen, run.is_seed_chosen ? words["board.known_course"] : "", {width - 98, has_both ? 9 : 0}, note);
    engine::write(pen, score_text(run.table.unit, run.score.points, words), {width - 12, 0},
                  {19, ink, Weight::bold, Align::right, 78});
}

class ScoresScreen final : public MenuScreen {
public:
    ScoresScreen(Ui& ui, AsyncStore& store, const Clock& clock, const Folders& folders)
        : MenuScreen(ui), store_(store), clock_(clock), folders_(folders) {
        // Those who played before there were other rules should not find an empty table.
        finding_rules_ = store.ask(&only_rules_played).then([this](const Ruleset* rules) {
            if (rules != nullptr) {
                show({choice_.table, rules, choice_.period});
            }
        });
    }

    void set_on_top(bool on_top) override {
        MenuScreen::set_on_top(on_top);
        if (on_top) {
            show(choice_);
        }
    }

private:
    struct Choice {
        Table table = tables::endless;
        /// Null for the usual rules.
        const Ruleset* rules = nullptr;
        Period period = Period::all_time;
    };

    void show(const Choice& choice) {
        choice_ = choice;
        const Day today = clock_.today();
        const bool is_under_other_rules = choice.rules != nullptr && choice.rules->ranks(choice.table);
        const Ranking ranking =
            is_under_other_rules ? Ranking{choice.table, choice.rules->number} : usual_ranking(choice.table, today);
        const auto read = [folders = folders_, ranking, period = choice.period, today](Store& store) {
            return read_table(store, folders, ranking, period, today);
        };
        reading_ = store_.ask(read).then([this](const TablePage& page) {
            shown_ = page;
            ui_.redraw();
        });
    }

    /// A switch for each of the table's other rulesets, from `area` leftwards.
    void compose_rules(Widgets& widgets, Bounds area) {
        for (const Ruleset& rules : all_rulesets()) {
            if (rules.ranks(choice_.table) && rules.number != usual_rules_for(choice_.table).number) {
                const bool is_on = choice_.rules == &rules;
                widgets.tab(area, mode_label(rules.name, words()), is_on, [this, next = is_on ? nullptr : &rules] {
                    show({choice_.table, next, choice_.period});
                });
                area = area.moved({-area.size().x - 4, 0});
            }
        }
    }

    void compose(Sheet& sheet) override {
        const bool wide = sheet.page.wide();
        const Vec2 size = wide ? Vec2{1000, 620} : Vec2{620, 1080};
        Widgets widgets = begin_card(sheet, size);

        const Bounds tabs = Bounds::from_corner({24, 82}, {size.x - 48, 44});
        for (std::size_t i = 0; i < tables_.size(); ++i) {
            widgets.tab(cell_of(tabs, i, tables_.size(), 2), mode_label(tables_[i].name, words()),
                        tables_[i] == choice_.table, [this, i] {
                            show({tables_[i], choice_.rules, choice_.period});
                        });
        }
        compose_table(widgets, Bounds::from_corner({28, 140}, {wide ? 470 : size.x - 56, 40}));
        draw_statistics(widgets, wide ? Vec2{530, 150} : Vec2{(size.x - statistics_size.x) / 2, 612}, shown_.table.unit,
                        shown_.statistics, shown_.period != Period::all_time, words());

        const std::string& name = ui_.settings().name;
        compose_rules(widgets, Bounds::from_corner({size.x - 424, 23}, {110, 42}));
        widgets.link(Bounds::from_corner({size.x - 310, 23}, {156, 42}), name.empty() ? words()["menu.add_name"] : name,
                     going_to<route::NameEntry>());
        heading(widgets, words()["menu.scores"], size.x);
    }

    void compose_table(Widgets& widgets, const Bounds& head) {
        for (std::size_t i = 0; i < period_names.size(); ++i) {
            const auto period = static_cast<Period>(i);
            widgets.tab(cell_of(head, i, period_names.size(), 4), words().in("scores", period_names.at(i)),
                        period == choice_.period, [this, period] {
                            show({choice_.table, choice_.rules, period});
                        });
        }
        const Day today = clock_.today();
        for (std::size_t i = 0; i < shown_.runs.size(); ++i) {
            RunEntry run = shown_.runs[i];
            const Bounds row = head.moved({0, 50 + 40 * static_cast<double>(i)});
            widgets.tile(row, [this, id = run.id] { ui_.go(route::StoredRun{id}); });
            if (!run.course.empty()) {
                run.name = course_name(words(), run.course, shown_.courses.at(run.course));
            }
            draw_run_row(widgets, row, i + 1, run, today, words());
        }
        if (shown_.runs.empty()) {
            engine::write(widgets.pen(), words()["scores.empty"], head.centre() + Vec2{0, 200},
                          {20, widgets.theme().quiet, Weight::regular, Align::centre, head.size().x});
        }
    }

    AsyncStore& store_;
    const Clock& clock_;
    const Folders& folders_;
    std::vector<Table> tables_ = all_tables();
    Choice choice_;
    /// The last answer stays on show until the next has come.
    TablePage shown_;
    engine::Callback finding_rules_;
    engine::Callback reading_;
};

} // namespace

void open_scores(Ui& ui, AsyncStore& store, const Clock& clock, const Folders& folders) {
    ui.screens().push(std::make_unique<ScoresScreen>(ui, store, clock, folders));
}

} // namespace hopstone
