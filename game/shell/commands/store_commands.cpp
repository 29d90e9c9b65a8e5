// The commands that use the score store: scores, export, export-data, import-data, share, goals and coach.

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/data/file.hpp"
#include "game/features/coach/coach.hpp"
#include "game/features/coach/jump_history.hpp"
#include "game/features/data/bundle.hpp"
#include "game/files/settings.hpp"
#include "game/shell/commands/commands.hpp"
#include "game/shell/desktop/desktop.hpp"
#include "game/shell/desktop/terminal.hpp"
#include "game/sim/rulesets/adventure.hpp"
#include "game/sim/rulesets/seeds.hpp"
#include "game/sim/runs/player_name.hpp"
#include "game/sim/runs/replay_file.hpp"
#include "game/sim/sharing/challenge.hpp"
#include "game/sim/sharing/link.hpp"
#include "game/store/store.hpp"
#include "game/view/scene/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace hopstone {
namespace {

/// Says what is wrong with the store, and throws if it could not be read.
void report_trouble(const StoreFile& file) {
    const std::string& detail = file.trouble_detail();
    switch (file.trouble()) {
    case StoreTrouble::none: return;
    case StoreTrouble::newer:
        throw std::runtime_error(detail + " is from a newer version of Hopstone, and was left untouched");
    case StoreTrouble::cannot_save: throw std::runtime_error(detail);
    case StoreTrouble::restored:
        tell("hopstone",
             fmt::format(
                 "the score store was damaged, and was made again from its backup and what could be rescued ({})",
                 detail));
        return;
    case StoreTrouble::started_afresh:
        tell("hopstone", "the score store was damaged, and has been set aside as " + detail);
        return;
    }
}

/// Looking at scores creates nothing.
template <typename Read> auto read_store(const std::string& chosen_folder, Read read) {
    const std::string folder = data_folder(chosen_folder);
    std::invoke_result_t<Read, Store&> answer;
    if (StoreFile::exists_in(folder)) {
        Store store(folder, system_clock());
        answer = read(store);
        report_trouble(store.file());
    }
    return answer;
}

RunDraft stored_run(const std::string& folder, std::int64_t id) {
    const auto run = read_store(folder, [id](Store& store) { return store.load(id); });
    if (!run) {
        throw engine::BadInput(fmt::format("there is no run with the id {}; 'hopstone scores' lists them", id));
    }
    return *run;
}

void print_coaching_as_json(const JumpStatistics& statistics, const std::optional<std::string>& advice) {
    using Json = nlohmann::ordered_json;
    const auto rounded = [](double number) { return std::round(number * 10) / 10 + 0.0; };
    Json groups = Json::array();
    for (const GroupStatistics& group : statistics.groups) {
        groups.push_back({{"name", name_of(group.group)},
                          {"jumps", group.jumps},
                          {"missed", group.missed},
                          {"bias_ms", rounded(group.bias_ms)},
                          {"spread_ms", rounded(group.spread_ms)}});
    }
    const Json answer{{"jumps", statistics.jumps},
                      {"error_percent", statistics.error_percent ? Json(rounded(*statistics.error_percent)) : Json()},
                      {"bias_ms", rounded(statistics.bias_ms)},
                      {"advice", advice ? Json(*advice) : Json()},
                      {"groups", groups}};
    fmt::print("{}\n", answer.dump());
}

void print_coaching(const JumpStatistics& statistics, const std::optional<std::string>& advice) {
    fmt::print("{} jumps", statistics.jumps);
    if (statistics.error_percent) {
        fmt::print(", with an error of {:.1f}% and a bias of {:+} ms", *statistics.error_percent,
                   std::lround(statistics.bias_ms));
    }
    fmt::print(".\n{}\n", advice.value_or("No habit stands out."));
    if (!statistics.groups.empty()) {
        fmt::print("\n{:<10} {:>6} {:>6} {:>8} {:>9}\n", "group", "jumps", "missed", "bias_ms", "spread_ms");
    }
    for (const GroupStatistics& group : statistics.groups) {
        fmt::print("{:<10} {:>6} {:>6} {:>+8} {:>9.0f}\n", name_of(group.group), group.jumps, group.missed,
                   std::lround(group.bias_ms), group.spread_ms);
    }
}

Achievements up_to_date_achievements(Store& store) {
    while (store.count_runs(2000)) {
    }
    Achievements done = store.achievements();
    for (const Day day : done.days_played()) {
        if (done.medals_of(day) == nullptr) {
            done.medals[day] = medals_for(daily_seed(day));
            store.keep_medals(day, done.medals[day]);
        }
    }
    return done;
}

nlohmann::ordered_json fields_of(const RunEntry& run) {
    return {{"id", run.id},
            {"mode", run.table.name},
            {"score", run.score.points},
            {"seed", run.seed},
            {"played_at", iso_time(run.played_at)},
            {"name", engine::printable(run.name)},
            {"jumps", run.score.jumps},
            {"landings", run.score.landings},
            {"perfects", run.score.perfects},
            {"longest_streak", run.score.longest_streak},
            {"course", engine::printable(run.course)},
            {"rules", run.rules}};
}

/// A spreadsheet would run text that begins like a formula, unless an apostrophe comes first.
std::string csv_cell(std::string text) {
    const std::string_view bare = engine::trimmed(text);
    if (!bare.empty() && std::string_view("=+-@").find(bare.front()) != std::string_view::npos) {
        text.insert(0, 1, '\'');
    }
    if (text.find_first_of(",;\"") == std::string::npos) {
        return text;
    }
    std::string cell = "\"";
    for (const char byte : text) {
        cell.append(byte == '"' ? 2 : 1, byte);
    }
    return cell + '"';
}

void print_csv(const std::vector<RunEntry>& runs) {
    std::vector<std::string> cells;
    const auto blank = fields_of({});
    for (const auto& field : blank.items()) {
        cells.push_back(field.key());
    }
    fmt::print("{}\n", fmt::join(cells, ","));
    for (const RunEntry& run : runs) {
        cells.clear();
        for (const auto& value : fields_of(run)) {
            cells.push_back(value.is_string() ? csv_cell(value.get<std::string>()) : value.dump());
        }
        fmt::print("{}\n", fmt::join(cells, ","));
    }
}

void print_json(const std::vector<RunEntry>& runs) {
    fmt::print("[");
    for (std::size_t i = 0; i < runs.size(); ++i) {
        fmt::print("{}{}", i > 0 ? ",\n " : "", fields_of(runs[i]).dump());
    }
    fmt::print("]\n");
}

void print_table(const std::vector<RunEntry>& runs, std::string_view name) {
    if (runs.empty()) {
        fmt::print("No {} scores yet.\n", name);
        return;
    }
    const auto print_row = [](const auto&... cells) {
        fmt::print("{:>4}  {:>7}  {:>5}  {:<10}  {:>6}  {:>10}  {}\n", cells...);
    };
    const Unit unit = runs.front().table.unit;
    const bool courses = unit == Unit::stars;
    print_row("rank", courses ? "stars" : "score", "jumps", "date", "id", "seed", courses ? "course" : "name");
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const RunEntry& run = runs[i];

        const int points = run.score.points;
        print_row(i + 1,
                  unit == Unit::tenths_of_a_second ? fmt::format("{}.{} s", points / 10, points % 10)
                                                   : std::to_string(points),
                  run.score.jumps, iso_date(run.day), run.id, seed_text(run.seed, run.rules),
                  engine::printable(courses ? run.course : run.name));
    }
}

} // namespace

int goals_command(const std::string& data_folder, bool as_json) {
    const Folders folders{assets_folder(), {}};
    const std::vector<Rank> ranks = load_ranks(folders.goals());
    const Words words(folders.languages(), "en");
    const Achievements done = read_store(data_folder, up_to_date_achievements);
    const std::size_t open = done.ranks_earned(ranks);
    nlohmann::ordered_json list = nlohmann::ordered_json::array();
    for (std::size_t rank = 0; rank < ranks.size(); ++rank) {
        for (const Target& goal : ranks[rank].goals) {
            const Phrase text = goal_text(goal, words);
            const std::int64_t amount = done.progress_on(goal);
            list.push_back({{"id", goal.id()},
                            {"text", text.view()},
                            {"rank", rank + 1},
                            {"done", done.meets(goal)},
                            {"open", rank == open},
                            {"progress", amount},
                            {"amount", goal.amount}});
            if (!as_json) {
                fmt::print("{} {:>2}  [{}] {}\n", rank == open ? '>' : ' ', rank + 1, done.meets(goal) ? 'x' : ' ',
                           text.view());
            }
        }
    }
    if (as_json) {
        fmt::print("{}\n", list.dump());
    }
    return exit_yes;
}

int coach_command(const std::string& data_folder, bool as_json) {
    const Words words(Folders{assets_folder(), {}}.languages(), "en");
    const JumpStatistics statistics = read_store(data_folder, work_out_latest_jumps);
    const std::optional<std::string> advice =
        statistics.habit ? std::optional<std::string>(advice_text(*statistics.habit, words).view()) : std::nullopt;
    as_json ? print_coaching_as_json(statistics, advice) : print_coaching(statistics, advice);
    return exit_yes;
}

int export_data_command(const std::string& data_folder, const std::string& path) {
    const Folders folders{assets_folder(), hopstone::data_folder(data_folder)};
    Store store(folders.data, system_clock());
    report_trouble(store.file());
    export_bundle(store, folders, path);
    return exit_yes;
}

int import_data_command(const std::string& data_folder, const std::string& path, bool wants_settings) {
    const Folders folders{assets_folder(), hopstone::data_folder(data_folder)};
    Store store(folders.data, system_clock());
    report_trouble(store.file());
    const Imported imported = import_bundle(store, folders, path);
    const SettingsFile file(folders.data);
    const bool takes_settings = imported.settings && (wants_settings || !file.exists());
    if (takes_settings) {
        const Settings before = file.load().settings;
        Settings after = before;
        take_carried_settings(after, *imported.settings);
        file.save(before, after);
    } else if (wants_settings) {
        tell("hopstone", path + " has no settings that can be read, so yours are unchanged");
    }
    const nlohmann::ordered_json answer{
        {"runs", imported.runs}, {"courses", imported.courses}, {"settings", takes_settings}};
    fmt::print("{}\n", answer.dump());
    return exit_yes;
}

int share_command(const std::string& data_folder, std::int64_t id) {
    const Settings settings = SettingsFile(hopstone::data_folder(data_folder)).load().settings;
    const RunDraft run = stored_run(data_folder, id);
    if (run.has_finish()) {
        Finish finish = run.finish();
        finish.name = finish.name.empty() ? settings.name : finish.name;
        finish.ball = settings.ball;
        fmt::print("{}\n", link_to(settings.site, finish_text(finish)));
        return exit_yes;
    }
    Challenge challenge = run.challenge();
    challenge.name = challenge.name.empty() ? clean_name(settings.name) : challenge.name;
    challenge.ball = settings.ball;
    fmt::print("{}\n", link_to(settings.site, challenge_text(challenge)));
    return exit_yes;
}

int scores_command(const std::string& data_folder, const ScoresOptions& options) {
    using Format = ScoresOptions::Format;
    const std::int64_t limit = options.limit.value_or(options.format == Format::table ? 10 : -1);
    const std::optional<Table> table = table_named(options.mode);
    if (options.grade && !(table && adventure_rules(*options.grade).ranks(*table))) {
        throw engine::BadInput("--grade: it goes with --mode adventure or assisted_adventure");
    }
    const std::optional<int> rules = options.grade ? adventure_rules(*options.grade).number : options.rules;
    const auto runs = read_store(data_folder, [&](Store& store) {
        if (limit < 0) {
            store.file().audit();
        }
        if (!table) {
            return std::vector<RunEntry>{};
        }
        return rules ? store.top({*table, *rules}, limit) : store.top_under_any_rules(*table, limit);
    });
    switch (options.format) {
    case Format::table: print_table(runs, options.mode); break;
    case Format::json: print_json(runs); break;
    case Format::csv: print_csv(runs); break;
    }
    return exit_yes;
}

int export_command(const std::string& data_folder, std::int64_t id, const std::string& path) {
    const RunDraft run = stored_run(data_folder, id);
    if (run.has_finish()) {
        engine::write_file(path, finish_text(run.finish()) + '\n');
    } else {
        save_replay(run.replay(), path);
    }
    return exit_yes;
}

} // namespace hopstone
