#pragma once

#include "game/sim/rules/command.hpp"
#include "game/sim/rulesets/daily.hpp"
#include "game/sim/runs/mode.hpp"

#include <string>
#include <vector>

// Each command returns its exit status. It throws engine::BadInput for a bad argument or file, and
// any other exception if the machine can't do what is asked.

namespace hopstone {

inline constexpr int exit_yes = 0;
inline constexpr int exit_no = 1;
inline constexpr int exit_bad_input = 2;

struct PlayOptions {
    /// Empty for the usual one, here and below.
    std::string data_folder{};
    const Mode* mode = nullptr;
    std::optional<std::uint64_t> seed{};
    std::optional<int> rules{};
    std::optional<int> grade{};
    std::string course{};
    std::string replay{};
    /// Empty for a new course.
    std::optional<std::string> edited{};
    std::string race{};
    std::optional<int> players{};
    /// A file to treat as dropped on the title.
    std::string opened{};
    std::optional<Vec2> size{};
    std::optional<int> max_fps{};
    std::string language{};
    std::string log{};
};
int play_command(const PlayOptions& options);

struct SimOptions {
    std::uint64_t seed = 0;
    const Mode* mode = nullptr;
    std::optional<int> rules;
    std::optional<int> grade;
    std::vector<Jump> jumps;
    std::uint64_t automatic_jumps = 0;
    double jitter_percent = 0;
    std::string record;
};
int sim_command(const SimOptions& options);

int trace_command(const std::string& path, Seconds duration);
int check_command(const std::string& path, Seconds time_limit);

struct ScoresOptions {
    enum class Format : std::uint8_t { table, json, csv };

    /// A table's name, or that of a mode which ranks nothing.
    std::string mode = "endless";
    std::optional<int> rules;
    std::optional<int> grade;
    std::optional<std::int64_t> limit;
    Format format = Format::table;
};
int scores_command(const std::string& data_folder, const ScoresOptions& options);
int export_command(const std::string& data_folder, std::int64_t id, const std::string& path);
int export_data_command(const std::string& data_folder, const std::string& path);
/// Without `wants_settings`, the file's are taken only into a folder that has none.
int import_data_command(const std::string& data_folder, const std::string& path, bool wants_settings);
int share_command(const std::string& data_folder, std::int64_t id);
int goals_command(const std::string& data_folder, bool as_json);
int coach_command(const std::string& data_folder, bool as_json);
/// With no day, today.
int daily_command(std::optional<Day> day);

int verify_command(const std::string& path, double wait_limit_hours);

} // namespace hopstone
