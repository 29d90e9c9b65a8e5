#include "game/sim/runs/replay_file.hpp"

#include "engine/core/error.hpp"
#include "engine/data/toml_text.hpp"
#include "game/sim/course/piece_format.hpp"
#include "game/sim/rulesets/adventure.hpp"
#include "game/sim/rulesets/seeds.hpp"
#include "game/sim/runs/mode.hpp"
#include "game/sim/runs/player_name.hpp"

#include <fmt/format.h>

namespace hopstone {
namespace {

using engine::Literal;
using engine::TomlWriter;
using engine::Value;

/// Format 2 adds a platform's place in the journey, and format 3 hearts and charms. A run that has none of those is
/// written as format 2, so that friends with the last version can read it.
constexpr std::int64_t replay_format = 3;
constexpr std::int64_t format_without_hearts = 2;

/// A year.
constexpr Tick most_steps = Tick{365} * 24 * 3600 * engine::steps_per_second;
/// 48 hours. Dodge has no rests to skip.
constexpr Tick most_dodge_steps = Tick{48} * 3600 * engine::steps_per_second;
constexpr std::int64_t most_points = 1000000000;
constexpr std::int64_t most_platforms = 1000000;
constexpr std::size_t most_pieces_in_stretch = 16;
constexpr std::size_t most_dodge_sparks = 2000;

int read_int(const Value& table, std::string_view key, std::int64_t high) {
    return static_cast<int>(table.at(key).whole(0, high));
}

void write_jump(TomlWriter& file, const JumpRecord& record) {
    file.begin_item("jump");
    file.set("wait_ms", record.jump.wait);
    file.set("hold_ms", record.jump.hold);
    file.set("step", record.step);
    file.set("at", record.position);
    file.set("velocity", record.velocity);
    file.set("bonus", record.bonus);
    file.set("result", name_of(record.outcome.result));
    file.set("points", record.outcome.points);
    file.set("platform", record.outcome.platform);
    file.set("end_step", record.outcome.step);
    file.set("end_at", record.outcome.position);
    if (record.outcome.hearts > 0) {
        file.set("hearts", record.outcome.hearts);
    }
    if (record.outcome.charm) {
        file.set("charm", name_of(*record.outcome.charm));
    }
}

void write_place(TomlWriter& file, const Piece& piece) {
    file.set("stretch", piece.stretch);
    if (piece.land) {
        file.set("land", name_of(*piece.land));
    }
    if (piece.long_shot > 0) {
        file.set("long_shot", piece.long_shot);
    }
    if (piece.set_piece) {
        file.set("set_piece", true);
    }
    if (const std::optional<Gate>& gate = piece.gate) {
        file.set("charms", Literal::row({name_of(gate->at(0)), name_of(gate->at(1)), name_of(gate->at(2))}));
    }
}

Charm read_charm(const Value& name) {
    return static_cast<Charm>(name.choice(charm_names));
}

void read_place(const Value& table, int last_stretch, Piece& piece) {
    piece.stretch = static_cast<int>(table.at("stretch").whole(std::max(last_stretch, 0), last_stretch + 1));
    if (const Value* land = table.find("land")) {
        piece.land = static_cast<LandId>(land->choice(land_names));
    }
    piece.long_shot = table.find("long_shot") != nullptr ? read_int(table, "long_shot", 1000) : 0;
    piece.set_piece = table.find("set_piece") != nullptr && table.at("set_piece").flag();
    if (const Value* charms = table.find("charms")) {
        piece.gate = charms->list_of<std::tuple_size_v<Gate>>(read_charm);
    }
}

void write_part(TomlWriter& file, const JumpLog& log, const ReplayCursor& written) {
    for (const Piece& piece : std::span(log.pieces).subspan(written.pieces)) {
        write_piece(file, piece);
        write_place(file, piece);
    }
    for (const JumpRecord& jump : std::span(log.jumps).subspan(written.jumps)) {
        write_jump(file, jump);
    }
}

/// Dodge's log is written once, at its end, so there is nothing written to skip.
void write_part(TomlWriter& file, const DodgeLog& log, const ReplayCursor& /*written*/) {
    std::vector<Literal> sparks;
    sparks.reserve(log.sparks.size());
    for (const SparkEntry& spark : log.sparks) {
        sparks.push_back(Literal::table({{"step", spark.step}, {"at", spark.at}, {"velocity", spark.velocity}}));
    }
    std::vector<Literal> steering;
    steering.reserve(log.steering.size());
    for (const SteerChange& change : log.steering) {
        steering.push_back(Literal::row({change.step, change.steer.x, change.steer.y}));
    }
    file.begin_table("dodge");
    file.set("thrust", log.tuning.thrust);
    file.set("drag", log.tuning.drag);
    file.set("sparks", Literal::column(sparks));
    file.set("steering", Literal::column(steering));
}

JumpRecord read_jump(const Value& table, Tick earliest) {
    table.allow_only({"wait_ms", "hold_ms", "step", "at", "velocity", "bonus", "result", "points", "platform",
                      "end_step", "end_at", "hearts", "charm"});
    JumpRecord record;
    record.jump.wait = table.at("wait_ms").whole(0, engine::start_of(most_steps));
    record.jump.hold = table.at("hold_ms").whole(0, engine::start_of(most_steps));
    record.step = table.at("step").whole(earliest, most_steps);
    record.position = table.at("at").pair(coordinate_range);
    record.velocity = read_velocity(table.at("velocity"));
    record.bonus = read_int(table, "bonus", 10000);
    record.outcome.result = static_cast<Result>(table.at("result").choice(result_names));
    record.outcome.points = read_int(table, "points", 10000);
    record.outcome.platform = read_int(table, "platform", most_platforms);
    record.outcome.step = table.at("end_step").whole(record.step + 1, most_steps);
    record.outcome.position = table.at("end_at").pair(coordinate_range);
    record.outcome.hearts = table.find("hearts") != nullptr ? read_int(table, "hearts", most_hearts) : 0;
    if (const Value* charm = table.find("charm")) {
        record.outcome.charm = read_charm(*charm);
    }
    return record;
}

void read_part(const Value& file, JumpLog& log) {
    static constexpr std::array<std::string_view, 5> place_keys{"stretch", "land", "long_shot", "set_piece", "charms"};
    for (const Value& table : file.list_at("piece")) {
        Piece piece = read_piece(table, place_keys);
        read_place(table, log.pieces.empty() ? -1 : log.pieces.back().stretch, piece);
        const bool crowded = log.pieces.size() >= most_pieces_in_stretch &&
                             log.pieces[log.pieces.size() - most_pieces_in_stretch].stretch == piece.stretch;
        if (crowded) {
            table.fail(fmt::format("the stretch has more than the limit of {} pieces", most_pieces_in_stretch));
        }
        log.pieces.push_back(std::move(piece));
    }

    for (const Value& table : file.list_at("jump")) {
        log.jumps.push_back(read_jump(table, log.jumps.empty() ? 0 : log.jumps.back().outcome.step));
    }
}

void read_part(const Value& file, DodgeLog& log) {
    const Value& dodge = file.at("dodge");
    dodge.allow_only({"thrust", "drag", "sparks", "steering"});
    log.tuning.thrust = dodge.at("thrust").number({0, 1000});
    log.tuning.drag = dodge.at("drag").number({0, engine::drag_limit});
    if (dodge.at("sparks").list().size() > most_dodge_sparks) {
        dodge.fail(fmt::format("there are more than the limit of {} sparks", most_dodge_sparks));
    }
    for (const Value& spark : dodge.at("sparks").list()) {
        spark.allow_only({"step", "at", "velocity"});
        log.sparks.push_back({spark.at("step").whole(0, 2 * most_steps), spark.at("at").pair({-100, 100}),
                              read_velocity(spark.at("velocity"))});
    }
    for (const Value& change : dodge.at("steering").list()) {
        const auto numbers = change.list();
        if (numbers.size() != 3) {
            change.fail("a change of steering is three numbers: the step, x and y");
        }
        const auto lean = [&](std::size_t index) {
            return static_cast<int>(numbers[index].whole(-Steer::full, Steer::full));
        };
        const Tick earliest = log.steering.empty() ? 0 : log.steering.back().step + 1;
        log.steering.push_back({numbers[0].whole(earliest, most_steps), {lean(1), lean(2)}});
    }
}

void read_part(const Value& file, Replay& replay) {
    std::visit([&](auto& log) { read_part(file, log); }, replay.log);
}

void require_pieces(const Value& file, const Replay& replay) {
    const auto* log = std::get_if<JumpLog>(&replay.log);
    if (log != nullptr && log->pieces.empty()) {
        file.fail("the replay has no pieces");
    }
}

bool has_foot(const Value& part) {
    const Value* end = part.find("end");
    return end != nullptr && end->find("complete") != nullptr && end->at("complete").flag();
}

/// Designed courses and drills have no replays.
Table read_table(const Value& value) {
    std::vector<std::string_view> names;
    for (const Table& table : stored_tables()) {
        if (!mode_ranked_in(table).forgiving) {
            names.push_back(table.name);
        }
    }
    return table_named(names[value.choice(names)]).value();
}

Replay read_head(const Value& file) {
    static constexpr std::array<std::string_view, 9> common{"format", "rules", "mode",     "seed", "score",
                                                            "name",   "over",  "end_step", "end"};
    Replay replay;
    replay.rules = read_int(file, "rules", 1000000);
    replay.table = read_table(file.at("mode"));
    replay.seed = static_cast<std::uint64_t>(file.at("seed").whole(0, largest_seed));
    replay.score = read_int(file, "score", most_points);
    replay.name = clean_name(file.at("name").text());
    replay.over = file.at("over").flag();
    const bool is_dodge = mode_ranked_in(replay.table).field == Field::arena;
    replay.end_step = file.at("end_step").whole(0, is_dodge ? most_dodge_steps : most_steps);
    if (is_dodge) {
        file.allow_only({"dodge"}, common);
        replay.log = DodgeLog{};
    } else {
        file.allow_only({"gravity", "crumble_steps", "piece", "jump"}, common);
        replay.log = JumpLog{.gravity = file.at("gravity").number(gravity_range),
                             .crumble_steps = file.at("crumble_steps").whole(0, most_steps)};
    }
    return replay;
}

} // namespace

std::string replay_head(const Replay& replay) {
    TomlWriter file;
    file.set("format", grade_of_rules(replay.rules) > 0 ? replay_format : format_without_hearts);
    file.set("rules", replay.rules);
    file.set("mode", replay.table.name);
    file.set("seed", replay.seed);
    file.set("score", replay.score);
    file.set("name", replay.name);
    file.set("over", replay.over);
    file.set("end_step", replay.end_step);
    if (const auto* log = std::get_if<JumpLog>(&replay.log)) {
        file.set("gravity", log->gravity);
        file.set("crumble_steps", log->crumble_steps);
    }
    return file.text();
}

std::string replay_part(const Replay& replay, ReplayCursor& written) {
    TomlWriter file;
    std::visit([&](const auto& log) { write_part(file, log, written); }, replay.log);
    written = all_of(replay);
    return file.text();
}

ReplayCursor all_of(const Replay& replay) {
    const auto* log = std::get_if<JumpLog>(&replay.log);
    return log != nullptr ? ReplayCursor{log->pieces.size(), log->jumps.size()} : ReplayCursor{};
}

std::string replay_text(const Replay& replay) {
    ReplayCursor nothing;
    return (replay_head(replay) + replay_part(replay, nothing)).append(replay_foot);
}

Replay parse_replay_head(std::string_view text, const std::string& source) {
    const Value file = Value::parse(text, source);
    file.require_format(replay_format, "replay");
    return read_head(file);
}

void parse_replay_part(std::string_view text, const std::string& source, Replay& replay) {
    const Value part = Value::parse(text, source);
    read_part(part, replay);
    require_pieces(part, replay);
}

void save_replay(const Replay& replay, const std::string& path) {
    const std::string text = replay_text(replay);
    if (text.size() > replay_size_limit || replay.end_step > most_steps) {
        throw engine::BadInput(fmt::format("{}: the run is past a replay's limits of {} MiB and a year", path,
                                           replay_size_limit / engine::mebibyte));
    }
    engine::write_file(path, text);
}

// A part at a time, since a parsed file takes many times the memory of its text.
Replay parse_replay(std::string_view text, const std::string& source) {
    const std::vector<engine::TomlPart> parts = engine::split_at_items(text, source);
    const auto parse = [&](const engine::TomlPart& part) { return Value::parse(part.text, source, part.first_line); };
    const Value file = parse(parts.front());
    file.require_format(replay_format, "replay");
    if (file.find("ball") != nullptr) {
        file.fail("this is a course, not a replay");
    }
    if (!has_foot(file) && !has_foot(parse(parts.back()))) {
        file.fail("the replay is cut off: its [end] is missing");
    }

    Replay replay = read_head(file);
    read_part(file, replay);
    for (const engine::TomlPart& part : std::span(parts).subspan(1)) {
        const Value more = parse(part);
        more.allow_only({"piece", "jump", "end"});
        read_part(more, replay);
    }
    require_pieces(file, replay);
    return replay;
}

Replay load_replay(const std::string& path) {
    return parse_replay(engine::read_file(path, replay_size_limit), path);
}

} // namespace hopstone
