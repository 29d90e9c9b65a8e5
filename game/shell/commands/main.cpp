#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/os/os.hpp"
#include "engine/platform/system.hpp"
#include "game/features/party/turn_order.hpp"
#include "game/shell/commands/arguments.hpp"
#include "game/shell/commands/commands.hpp"
#include "game/shell/desktop/desktop.hpp"
#include "game/shell/desktop/terminal.hpp"
#include "game/sim/rulesets/adventure.hpp"
#include "game/sim/rulesets/seeds.hpp"
#include "game/sim/runs/verification.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace hopstone {
namespace {

constexpr double seconds_in_a_day = 86400;
constexpr double hours_in_a_year = 8760;
constexpr std::uint64_t largest_row = std::numeric_limits<std::int64_t>::max();

/// A range check whose limits are shown in --help.
template <typename Number> CLI::Validator up_to(Number high) {
    return CLI::Range(Number{0}, high, "range").description(fmt::format("0..{}", high));
}

/// Takes a name in any letter case, and passes it on as it is listed.
CLI::Validator one_of(const auto& names) {
    return CLI::IsMember(std::vector<std::string>(names.begin(), names.end()), CLI::ignore_case).description("");
}

/// The modes that need no course file.
std::vector<std::string_view> playable_modes() {
    std::vector<std::string_view> names;
    for (const Mode& mode : all_modes()) {
        if (mode.field != Field::designed_course) {
            names.push_back(mode.name);
        }
    }
    return names;
}

/// Every table, and the modes that have none.
std::vector<std::string_view> score_lists() {
    std::vector<std::string_view> names;
    for (const Table& table : all_tables()) {
        names.push_back(table.name);
    }
    for (const Mode& mode : all_modes()) {
        if (!mode.table) {
            names.push_back(mode.name);
        }
    }
    return names;
}

/// The whole command line, and what it was found to say.
class CommandLine {
public:
    CommandLine() {
        program_.set_version_flag("--version", "Hopstone " HOPSTONE_VERSION);
        program_.require_subcommand(0, 1);
        // On Windows, a path that begins with a slash would be taken for an option.
        program_.allow_windows_style_options(false);
        add_playing();
        add_sim();
        add_course_commands();
        add_store_commands();
        add_replay_commands();
        add_progress_commands();
    }

    int run(int count, char** words) {
        try {
            program_.parse(count, words);
        } catch (const CLI::Success& asked) {
            return program_.exit(asked);
        } catch (const CLI::ParseError& error) {
            throw engine::BadInput(fmt::format("{} (see --help)", error.what()));
        }
        const auto chosen = program_.get_subcommands();
        if (chosen.empty()) {
            return play_command(play_);
        }
        const bool asked_to_play = play_.mode != nullptr || play_.seed || play_.rules || play_.grade ||
                                   !play_.course.empty() || !play_.race.empty();
        if (asked_to_play) {
            throw engine::BadInput(fmt::format("the options for '{}' go after it", chosen[0]->get_name()));
        }
        return commands_.at(chosen[0])();
    }

private:
    /// `read(flag, text)` is called if the option is given.
    template <typename Read>
    static CLI::Option* option(CLI::App& command, const char* flag, const char* value, const char* help, Read read) {
        const std::function<void(const std::string&)> take = [=](const std::string& text) { read(flag, text); };
        return command.add_option_function(flag, take, help)->type_name(value);
    }

    template <typename Target>
    static CLI::Option* whole(CLI::App& command, const char* flag, const char* value, const char* help, Target& target,
                              std::uint64_t high) {
        const CLI::Validator decimal(tidy_whole_number, "");
        return command.add_option(flag, target, help)->type_name(value)->transform(decimal)->check(up_to(high));
    }

    static CLI::Option* number(CLI::App& command, const char* flag, const char* value, const char* help, double& target,
                               double high) {
        const CLI::Validator decimal(tidy_number, "");
        return command.add_option(flag, target, help)->type_name(value)->transform(decimal)->check(up_to(high));
    }

    static CLI::Option* path(CLI::App& command, const char* flag, const char* value, const char* help,
                             std::string& target) {
        const auto not_empty = [](const std::string& text) { return text.empty() ? "the path is empty" : ""; };
        return command.add_option(flag, target, help)->type_name(value)->check(not_empty);
    }

    CLI::App& command(const char* name, const char* help, std::function<int()> act) {
        CLI::App& added = *program_.add_subcommand(name, help);
        commands_[&added] = std::move(act);
        add_data_option(added);
        return added;
    }

    static CLI::Option* bounded(CLI::App& to, const char* flag, const char* help, std::optional<int>& target, int low,
                                int high) {
        const CLI::Validator decimal(tidy_whole_number, "");
        return to.add_option(flag, target, help)->type_name("N")->transform(decimal)->check(CLI::Range(low, high));
    }

    static CLI::Option* add_rules_option(CLI::App& to, const char* help, std::optional<int>& target) {
        return bounded(to, "--rules", help, target, 1, static_cast<int>(all_rulesets().size()));
    }

    static CLI::Option* add_grade_option(CLI::App& to, const char* help, std::optional<int>& target) {
        return bounded(to, "--grade", help, target, 1, grade_count)->excludes("--rules");
    }

    void add_data_option(CLI::App& to) {
        path(to, "--data-dir", "DIR",
             "Where scores and settings are kept (default: hopstone, in $XDG_DATA_HOME or %APPDATA%)",
             play_.data_folder);
    }

    void add_window_options(CLI::App& to) {
        option(to, "--size", "WxH", "The window's size",
               [this](auto flag, auto& text) { play_.size = read_size(flag, text); });
        whole(to, "--max-fps", "N", "The most frames a second; 0 follows the display", play_.max_fps, 10000);
        option(to, "--lang", "CODE", "The language, such as en, ja, pt-BR or zh-Hant",
               [this](auto, auto& text) { play_.language = engine::lower_case(text); });
        path(to, "--log", "FILE", "Write each event as a line of JSON", play_.log);
    }

    void add_playing() {
        auto* mode = option(program_, "--mode", "endless|daily|adventure|practice|dodge|party",
                            "Start this mode at once", [this](auto, auto& text) { play_.mode = &mode_named(text); });
        mode->transform(one_of(playable_modes()));
        auto* seed = option(program_, "--seed", "N|CODE", "Start at once on this seed",
                            [this](auto flag, auto& text) { play_.seed = read_seed(flag, text); });
        auto* rules = add_rules_option(program_, "Start at once under these rules; 1 is Classic", play_.rules);
        auto* grade = add_grade_option(program_, "The Adventure's grade (default: 1)", play_.grade);
        auto* course =
            path(program_, "--course", "FILE", "Play a course file, and reload it when it is saved", play_.course)
                ->excludes(mode, seed, rules, grade);
        path(program_, "--race", "FILE", "Race a replay or a challenge at once", play_.race)
            ->excludes(mode, seed, rules, grade, course);
        bounded(program_, "--players", "How many are in the party (default: 2)", play_.players, 2,
                PartyRules::most_players)
            ->needs(mode);
        // A desktop entry has one command line, with or without a file.
        program_.add_option("--open", play_.opened, "As if this replay, course or link were dropped on the window")
            ->type_name("[FILE]")
            ->expected(0, 1);
        add_window_options(program_);
        add_data_option(program_);
    }

    void add_sim() {
        CLI::App& sim = command("sim", "Play Endless or the Adventure with no window, and print JSON",
                                [this] { return sim_command(sim_); });
        option(sim, "--seed", "N|CODE", "The course", [this](auto flag, auto& text) {
            sim_.seed = read_seed(flag, text);
        })->required();
        add_rules_option(sim, "Play by these rules, and not by the seed's own", sim_.rules);
        option(sim, "--mode", "endless|adventure", "What to play (default: the seed's own)", [this](auto, auto& text) {
            sim_.mode = &mode_named(text);
        })->transform(one_of(std::array{"endless", "adventure"}));
        add_grade_option(sim, "The Adventure's grade (default: 1)", sim_.grade);
        option(sim, "--holds", "LIST", "Jumps, each HOLD or WAIT+HOLD in ms, like 420,250+510",
               [this](auto flag, auto& text) { sim_.jumps = read_jumps(flag, text); });
        whole(sim, "--autoplay", "N", "Then make N jumps, each at the middle of its window", sim_.automatic_jumps,
              1000000);
        number(sim, "--jitter", "P", "Add a normal error of P% to each automatic hold", sim_.jitter_percent, 100);
        path(sim, "--record", "FILE", "Write the replay", sim_.record);
    }

    void add_course_commands() {
        CLI::App& trace = command("trace", "Run a course's physics alone, and print CSV",
                                  [this] { return trace_command(file_, seconds_); });
        path(trace, "FILE", "", "A course file", file_)->required();
        number(trace, "--seconds", "S", "For how long", seconds_, seconds_in_a_day)->required();

        CLI::App& edit = command("edit", "Make or change a course", [this] {
            play_.edited = file_;
            return play_command(play_);
        });
        path(edit, "FILE", "", "A course file, which need not exist yet", file_);
        add_window_options(edit);

        CLI::App& check = command("check", "Validate and solve a course, and print JSON",
                                  [this] { return check_command(file_, time_limit_); });
        path(check, "FILE", "", "A course file", file_)->required();
        number(check, "--time-limit", "S", "Give up after this many seconds (default: 20)", time_limit_,
               seconds_in_a_day);
    }

    void add_store_commands() {
        using Format = ScoresOptions::Format;
        CLI::App& scores = command("scores", "Print a score table, best first",
                                   [this] { return scores_command(play_.data_folder, scores_); });
        option(
            scores, "--mode", "MODE",
            "endless (the default), daily, adventure, courses, dodge, assisted, assisted_adventure or assisted_dodge",
            [this](auto, auto& text) { scores_.mode = text; })
            ->transform(one_of(score_lists()));
        add_rules_option(scores, "Only the runs under these rules (default: all)", scores_.rules);
        add_grade_option(scores, "Only the Adventure's runs at this grade (default: all)", scores_.grade);
        whole(scores, "--limit", "N", "The most rows (default: 10, or all as JSON or CSV)", scores_.limit, largest_row);
        auto* json = scores.add_flag_callback(
            "--json", [this] { scores_.format = Format::json; }, "As JSON");
        scores
            .add_flag_callback(
                "--csv", [this] { scores_.format = Format::csv; }, "As CSV")
            ->excludes(json);

        CLI::App& copy = command("export", "Write a stored run's replay",
                                 [this] { return export_command(play_.data_folder, run_id_, file_); });
        whole(copy, "ID", "N", "As 'scores' gives it", run_id_, largest_row)->required();
        path(copy, "FILE", "", "The replay to write", file_)->required();

        CLI::App& pack = command("export-data", "Write all scores, settings and courses as one file",
                                 [this] { return export_data_command(play_.data_folder, file_); });
        path(pack, "FILE", "", "The .hopdata file to write", file_)->required();

        CLI::App& unpack = command("import-data", "Add the data in such a file to what is here",
                                   [this] { return import_data_command(play_.data_folder, file_, wants_settings_); });
        path(unpack, "FILE", "", "A .hopdata file, or a scores.db", file_)->required();
        unpack.add_flag("--settings", wants_settings_, "Take its settings too, in place of those here");
    }

    void add_replay_commands() {
        CLI::App& replay = command("replay", "Watch a replay", [this] { return play_command(play_); });
        path(replay, "FILE", "", "A .hopreplay file, or a challenge", play_.replay)->required();
        add_window_options(replay);

        CLI::App& verify = command("verify", "Play a replay's inputs again, and print JSON",
                                   [this] { return verify_command(file_, wait_limit_); });
        path(verify, "FILE", "", "A .hopreplay file, or a challenge", file_)->required();
        number(verify, "--wait-limit", "HOURS",
               "The most waiting on or beside moving pieces to play through (default: 2)", wait_limit_,
               hours_in_a_year);
    }

    void add_progress_commands() {
        CLI::App& share = command("share", "Print a stored run's challenge",
                                  [this] { return share_command(play_.data_folder, run_id_); });
        whole(share, "ID", "N", "As 'scores' gives it", run_id_, largest_row)->required();

        CLI::App& goals = command("goals", "List the goals, and which are done",
                                  [this] { return goals_command(play_.data_folder, as_json_); });
        goals.add_flag("--json", as_json_, "As JSON");

        CLI::App& coach = command("coach", "Say how your latest jumps were timed, and name any habit",
                                  [this] { return coach_command(play_.data_folder, as_json_); });
        coach.add_flag("--json", as_json_, "As JSON");

        CLI::App& daily =
            command("daily", "Print a Daily's number, seed and medals as JSON", [this] { return daily_command(day_); });
        option(daily, "--date", "YYYY-MM-DD", "The day (default: today)",
               [this](auto flag, auto& text) { day_ = read_date(flag, text); });
    }

    CLI::App program_{"Hold to charge, release to jump. With no command, it plays.", "hopstone"};
    std::map<const CLI::App*, std::function<int()>> commands_;
    PlayOptions play_;
    SimOptions sim_;
    ScoresOptions scores_;
    std::string file_;
    bool wants_settings_ = false;
    Seconds seconds_ = 0;
    Seconds time_limit_ = 20;
    double wait_limit_ = VerifyOptions{}.wait_limit_hours;
    std::int64_t run_id_ = 0;
    bool as_json_ = false;
    std::optional<Day> day_;
};

int report(const engine::Console& console, const std::exception& error, int status) {
    if (console.has_stderr()) {
        tell("hopstone", error.what());
    } else {
        engine::show_error_box("Hopstone cannot start", engine::printable(error.what()));
    }
    return status;
}

} // namespace
} // namespace hopstone

int main(int argc, char** argv) {
    using namespace hopstone;
    const engine::Console console;
    try {
        const int status = CommandLine().run(argc, argv);
        if (std::fflush(stdout) != 0) {
            throw std::system_error(errno, std::generic_category(), "cannot write the output");
        }
        return status;
    } catch (const engine::BadInput& error) {
        return report(console, error, exit_bad_input);
    } catch (const std::exception& error) {
        return report(console, error, exit_no);
    }
}
