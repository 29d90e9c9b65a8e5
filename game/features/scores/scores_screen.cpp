#include "engine/core/text.hpp"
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

Widget describe_run(std::size_t rank, const RunEntry& run, Day today, const Words& words) {
    constexpr double rank_width = 24;
    const bool has_platforms = run.course.empty() && run.table.unit == Unit::points;
    const Phrase when = day_text(run.day, today, words);
    const Phrase name(engine::printable(run.name));
    const Phrase what = has_platforms ? words.say("scores.platform", run.platform) : name.view().empty() ? when : name;
    const Phrase who_and_when =
        side_by_side(has_platforms ? name : Phrase{}, has_platforms || !name.view().empty() ? when : Phrase{});
    const Phrase about = side_by_side(who_and_when, run.is_seed_chosen ? words["board.known_course"] : "");
    return ui::row(ui::strong(Phrase::format("{}", rank)).with_ink(Ink::quiet).with_width(rank_width),
                   ui::column(ui::strong(what), ui::note(about)).spaced(0).packed(Place::centre).grown(),
                   ui::heading(score_text(run.table.unit, run.score.points, words), type_size::large).unbroken());
}

class ScoresScreen final : public MenuScreen {
public:
    ScoresScreen(Ui& ui, AsyncStore& store, const Clock& clock, const Folders& folders, const route::Scores& wanted)
        : MenuScreen(ui, "scores"), store_(store), clock_(clock), folders_(folders), view_(view_of(wanted)) {
        // Those who played before there were other rules should not find an empty table.
        finding_rules_ = store.ask(&only_rules_played).then([this](const Ruleset* rules) {
            if (rules != nullptr && view_.rules == nullptr) {
                show({view_.table, rules, view_.period});
            }
        });
    }

    void set_on_top(bool on_top) override {
        MenuScreen::set_on_top(on_top);
        if (on_top) {
            show(view_);
        }
    }

    [[nodiscard]] std::optional<Route> route() const override {
        return route::Scores{view_.table, view_.rules != nullptr ? std::optional(view_.rules->number) : std::nullopt};
    }

private:
    struct View {
        Table table = tables::endless;
        /// Null for the usual rules.
        const Ruleset* rules = nullptr;
        Period period = Period::all_time;
    };

    static View view_of(const route::Scores& wanted) {
        const Table table = wanted.table.is_ranked ? wanted.table : tables::adventure;
        const bool is_usual = !wanted.rules || *wanted.rules == usual_rules_for(table).number;
        return {table, is_usual ? nullptr : ruleset_numbered(*wanted.rules)};
    }

    void show(const View& view) {
        view_ = view;
        const Day today = clock_.today();
        const bool is_under_other_rules = view.rules != nullptr && view.rules->ranks(view.table);
        const Ranking ranking =
            is_under_other_rules ? Ranking{view.table, view.rules->number} : usual_ranking(view.table, today);
        const auto read = [folders = folders_, ranking, period = view.period, today](Store& store) {
            return read_table(store, folders, ranking, period, today);
        };
        reading_ = store_.ask(read).then([this](const TablePage& page) {
            shown_ = page;
            ui_.redraw();
        });
    }

    [[nodiscard]] Widget describe_tables() {
        std::vector<Choice> choices;
        choices.reserve(tables_.size());
        for (const Table& table : tables_) {
            choices.push_back(
                {std::string(table.name), std::string(mode_label(table.name, words()).view()), [this, table] {
                     show({table, view_.rules, view_.period});
                 }});
        }
        return selector("scores.table", choices,
                        static_cast<std::size_t>(std::ranges::find(tables_, view_.table) - tables_.begin()));
    }

    [[nodiscard]] Widget describe_periods() {
        std::vector<Choice> choices;
        for (const Period period : {Period::today, Period::week, Period::all_time}) {
            const std::string_view name = period_names.at(static_cast<std::size_t>(period));
            choices.push_back({std::string(name), std::string(words().in("scores", name)), [this, period] {
                                   show({view_.table, view_.rules, period});
                               }});
        }
        return selector("scores.period", choices, static_cast<std::size_t>(view_.period));
    }

    /// A switch for each of the table's other rulesets, the way to Your jumps, and the player's name.
    [[nodiscard]] Widget describe_extras() {
        Widget extras = ui::row().spaced(space::tight).packed(Place::end);
        for (const Ruleset& rules : all_rulesets()) {
            if (rules.ranks(view_.table) && rules.number != usual_rules_for(view_.table).number &&
                rules.tuning.grade == 0) {
                const bool is_on = view_.rules == &rules;
                extras.add(ui::tab(rules.name, mode_label(rules.name, words()), is_on,
                                   [this, next = is_on ? nullptr : &rules] {
                                       show({view_.table, next, view_.period});
                                   }));
            }
        }
        extras.add(link("menu.coach", going_to<route::Coach>()));
        const std::string& name = ui_.settings().name;
        extras.add(ui::button("name", name.empty() ? words()["menu.add_name"] : name, going_to<route::NameEntry>(),
                              Skin::link));
        for (Widget& extra : extras.children) {
            extra.first_focus = engine::FirstFocus::avoided;
        }
        return extras;
    }

    /// Empty for a table that has no grades.
    [[nodiscard]] Widget describe_grades() {
        std::vector<Choice> choices;
        std::size_t chosen = 0;
        for (const Ruleset& rules : all_rulesets()) {
            if (rules.tuning.grade > 0 && rules.ranks(view_.table)) {
                chosen = view_.rules == &rules ? choices.size() : chosen;
                choices.push_back({std::string(rules.name), std::to_string(rules.tuning.grade), [this, &rules] {
                                       show({view_.table, &rules, view_.period});
                                   }});
            }
        }
        return choices.empty() ? Widget{} : grade_tabs(choices, chosen);
    }

    [[nodiscard]] Widget describe_runs() const {
        Widget runs = ui::column().spaced(space::tight);
        const Day today = clock_.today();
        for (std::size_t rank = 1; RunEntry run : shown_.runs) {
            if (!run.course.empty()) {
                run.name = course_name(words(), run.course, shown_.courses.at(run.course));
            }
            runs.add(ui::tile(fmt::format("run_{}", rank), describe_run(rank, run, today, words()),
                              [this, id = run.id] { ui_.go(route::StoredRun{id}); }));
            ++rank;
        }
        if (shown_.runs.empty()) {
            runs.add(ui::note(words()["scores.empty"], type_size::body).centred().padded({0, 2 * space::section}));
        }
        return runs;
    }

    Widget describe() override {
        constexpr double least_width_for_two_columns = 720;
        Widget statistics =
            describe_statistics(shown_.table.unit, shown_.statistics, shown_.period != Period::all_time, words());
        if (page_size().x < least_width_for_two_columns || is_page_full(page_size())) {
            return page(
                {.header = header(words()["menu.scores"]),
                 .top = ui::equal_row(describe_tables(), describe_periods()),
                 .body = ui::column(describe_grades(), describe_runs(), describe_extras(), std::move(statistics)),
                 .is_tall = true});
        }
        return page(
            {.header = header(words()["menu.scores"], describe_extras()),
             .top = describe_tables(),
             .body = ui::grid(2, ui::column(describe_periods(), describe_grades(), ui::list("runs", describe_runs())),
                              ui::list("statistics", std::move(statistics)))
                         .spaced(space::section),
             .width = 920,
             .is_tall = true});
    }

    AsyncStore& store_;
    const Clock& clock_;
    const Folders& folders_;
    std::vector<Table> tables_ = all_tables();
    View view_;
    /// The last answer stays on show until the next has come.
    TablePage shown_;
    engine::Callback finding_rules_;
    engine::Callback reading_;
};

} // namespace

void open_scores(Ui& ui, AsyncStore& store, const Clock& clock, const Folders& folders, const route::Scores& wanted) {
    ui.screens().push(std::make_unique<ScoresScreen>(ui, store, clock, folders, wanted));
}

} // namespace hopstone
