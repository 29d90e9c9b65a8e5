#include "game/sim/course/piece_format.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace hopstone {
namespace {

using engine::Value;

Kind read_kind(const Value& value) {
    const std::string word = value.word();
    std::vector<std::string_view> names;
    for (const KindTraits& kind : kinds) {
        // "bonus" is the first kind with that feature.
        if (word == kind.name || word == kind.feature) {
            return kind.kind;
        }
        names.push_back(kind.name);
    }
    value.fail(fmt::format("unknown kind '{}'; the kinds are {}", value.text(), fmt::join(names, ", ")));
}

void read_path(const Value& table, Piece& piece) {
    if (table.key() == Shuttle::name) {
        table.allow_only({"by", "period", "phase"});
        piece.motion.path = Shuttle{table.at("by").pair(coordinate_range)};
    } else if (table.key() == Ellipse::name) {
        table.allow_only({"a", "c", "period", "phase"});
        const double a = table.at("a").number({0, coordinate_range.high});
        const double c = table.at("c").number({0, coordinate_range.high});
        if (c > a) {
            table.at("c").fail(
                fmt::format("the ellipse's focal distance c ({}) is greater than its semi-major axis a ({})", c, a));
        }
        piece.motion.path = Ellipse{.a = a, .c = c};
    } else if (table.key() == Orbit::name) {
        table.allow_only({"around", "period", "phase"});
        piece.motion.path = Orbit{table.at("around").pair(coordinate_range)};
    } else {
        table.allow_only({"period", "phase"});
        piece.motion.path = Spin{};
    }
}

void read_motion(const Value& table, Piece& piece) {
    if (piece.motion) {
        table.fail(
            fmt::format("a piece may have one motion, but this has both {} and {}", piece.motion.name(), table.key()));
    }
    read_path(table, piece);
    const Value& period = table.at("period");
    piece.motion.period = period.number({-1e6, 1e6});
    piece.motion.phase = table.number_or("phase", {0, 1}, 0);
    if (std::abs(piece.motion.period) < shortest_period) {
        period.fail(fmt::format("'period' is {}, but the limit is at least {} seconds either way", piece.motion.period,
                                shortest_period));
    }
    const double speed = top_speed(piece);
    if (speed > engine::speed_limit) {
        period.fail(fmt::format("the piece would reach {:.0f} m/s, past the speed limit of {} m/s", speed,
                                engine::speed_limit));
    }
}

void read_sparks(const Value& table, Piece& piece) {
    const Value* given = piece.kind == Kind::sparks ? &table.at("sparks") : table.find("sparks");
    if (given == nullptr) {
        return;
    }
    if (piece.kind != Kind::sparks) {
        given->fail("only a piece of kind \"sparks\" can hold sparks");
    }
    if (given->list().size() > most_sparks) {
        given->fail(fmt::format("the cage has more than the limit of {} sparks", most_sparks));
    }
    const Vec2 room = spark_room(piece.size);
    for (const Value& entry : given->list()) {
        entry.allow_only({"at", "velocity"});
        const Vec2 at = entry.at("at").pair(coordinate_range);
        if (!Bounds{-room, room}.grown(1e-9).contains(at)) {
            entry.fail(
                fmt::format("a spark's 'at' counts from the middle of its cage, and must be within [±{:g}, ±{:g}]",
                            room.x, room.y));
        }
        piece.sparks.push_back({.at = at, .velocity = read_velocity(entry.at("velocity"))});
    }
}

} // namespace

engine::Fields fields_of(const Motion& motion) {
    engine::Fields fields;
    if (const auto* shuttle = std::get_if<Shuttle>(&motion.path)) {
        fields = {{"by", shuttle->by}};
    } else if (const auto* ellipse = std::get_if<Ellipse>(&motion.path)) {
        fields = {{"a", ellipse->a}, {"c", ellipse->c}};
    } else if (const auto* orbit = std::get_if<Orbit>(&motion.path)) {
        fields = {{"around", orbit->around}};
    }
    fields.push_back({"period", motion.period});
    fields.push_back({"phase", motion.phase});
    return fields;
}

engine::Fields fields_of(const Spark& spark) {
    return {{"at", spark.at}, {"velocity", spark.velocity}};
}

Vec2 read_velocity(const Value& value) {
    const Vec2 velocity = value.pair({-1e100, 1e100});
    if (engine::length(velocity) > engine::speed_limit) {
        value.fail(fmt::format("'{}' is {:g} m/s, past the speed limit of {} m/s", value.key(),
                               engine::length(velocity), engine::speed_limit));
    }
    return velocity;
}

Piece read_piece(const Value& table, std::span<const std::string_view> other_keys) {
    table.allow_only({"kind", "at", "size", "angle", "bounce", "friction", "drag", "mark", "sparks", Shuttle::name,
                      Ellipse::name, Orbit::name, Spin::name},
                     other_keys);
    const Value* kind = table.find("kind");
    Piece piece{.kind = kind != nullptr ? read_kind(*kind) : Kind::stone};
    piece.at = table.at("at").pair(coordinate_range);
    piece.size = table.at("size").pair(size_range);
    piece.degrees = table.number_or("angle", {-3600, 3600}, 0);
    piece.material.bounce = table.number_or("bounce", {0, 10}, piece.material.bounce);
    piece.material.friction = table.number_or("friction", {0, 1000}, piece.material.friction);
    piece.material.drag = table.number_or("drag", {0, engine::drag_limit}, piece.material.drag);
    piece.mark = table.number_or("mark", {-piece.size.x / 2, piece.size.x / 2}, 0);
    for (const std::string_view name : {Shuttle::name, Ellipse::name, Orbit::name, Spin::name}) {
        if (const Value* motion = table.find(name)) {
            read_motion(*motion, piece);
        }
    }
    read_sparks(table, piece);
    return piece;
}

engine::Fields fields_of(const Piece& piece, bool in_full) {
    engine::Fields fields{{"kind", traits(piece.kind).name}, {"at", piece.at}, {"size", piece.size}};
    const auto add_if = [&](bool wanted, std::string_view key, double value) {
        if (wanted) {
            fields.push_back({key, value});
        }
    };
    const engine::Material& usual = traits(piece.kind).material;
    add_if(in_full || piece.material.bounce != usual.bounce, "bounce", piece.material.bounce);
    add_if(in_full || piece.material.friction != usual.friction, "friction", piece.material.friction);
    add_if(in_full || piece.material.drag != usual.drag, "drag", piece.material.drag);
    add_if(piece.degrees != 0, "angle", piece.degrees);
    add_if(piece.mark != 0, "mark", piece.mark);
    if (piece.motion) {
        fields.push_back({piece.motion.name(), engine::Literal::table(fields_of(piece.motion))});
    }
    if (piece.kind == Kind::sparks) {
        std::vector<engine::Literal> sparks;
        sparks.reserve(piece.sparks.size());
        for (const Spark& spark : piece.sparks) {
            sparks.push_back(engine::Literal::table(fields_of(spark)));
        }
        fields.push_back({"sparks", engine::Literal::column(sparks)});
    }
    return fields;
}

void write_fields(engine::TomlWriter& file, const engine::Fields& fields) {
    for (const auto& [key, value] : fields) {
        file.set(key, value);
    }
}

void write_piece(engine::TomlWriter& file, const Piece& piece) {
    file.begin_item("piece");
    write_fields(file, fields_of(piece, true));
}

} // namespace hopstone
