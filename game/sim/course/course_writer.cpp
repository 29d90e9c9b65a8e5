#include "game/sim/course/course_writer.hpp"

#include "engine/data/toml_revision.hpp"
#include "game/sim/course/piece_format.hpp"

namespace hopstone {
namespace {

using engine::Fields;
using engine::Literal;
using engine::TomlEdit;
using Edits = std::vector<TomlEdit>;

Fields head_of(const Course& course) {
    Fields fields;
    if (!course.name.empty()) {
        fields.push_back({"name", course.name});
    }
    if (!course.hint.empty()) {
        fields.push_back({"hint", Literal::lines(course.hint)});
    }
    if (course.land) {
        fields.push_back({"land", name_of(*course.land)});
    }
    if (course.par) {
        fields.push_back({"par", *course.par});
    }
    if (course.gravity != Course{}.gravity) {
        fields.push_back({"gravity", course.gravity});
    }
    return fields;
}

Fields ball_of(const Course& course) {
    Fields fields{{"at", course.ball_at}};
    if (course.ball_velocity != Vec2{0, 0}) {
        fields.push_back({"velocity", course.ball_velocity});
    }
    return fields;
}

const Literal* value_in(const Fields& fields, std::string_view key) {
    const auto found = std::ranges::find(fields, key, &Literal::Field::key);
    return found != fields.end() ? &found->value : nullptr;
}

Edits differences(const Fields& old, const Fields& now) {
    Edits edits;
    for (const auto& [key, value] : old) {
        if (value_in(now, key) == nullptr) {
            edits.push_back({key});
        }
    }
    for (const auto& [key, value] : now) {
        if (const Literal* before = value_in(old, key); before == nullptr || *before != value) {
            edits.push_back({key, value});
        }
    }
    return edits;
}

TomlEdit changes_to_sparks(const std::vector<Spark>& old, const std::vector<Spark>& now) {
    TomlEdit edit{"sparks"};
    for (std::size_t i = 0; i < std::max(old.size(), now.size()); ++i) {
        if (i >= old.size()) {
            edit.added.push_back(fields_of(now[i]));
        } else if (i >= now.size()) {
            edit.within.push_back({i});
        } else if (Edits changes = differences(fields_of(old[i]), fields_of(now[i])); !changes.empty()) {
            edit.within.push_back({.place = i, .within = std::move(changes)});
        }
    }
    return edit;
}

Edits changes_to(const Piece& old, const Piece& now) {
    // The file may spell out a material that was its old kind's anyway.
    const bool kind_changed = old.kind != now.kind;
    Fields before = fields_of(old, kind_changed);
    Edits edits = differences(before, fields_of(now));
    for (TomlEdit& edit : edits) {
        const std::string_view key = std::get<std::string_view>(edit.place);
        if (key == now.motion.name() && key == old.motion.name()) {
            edit = {.place = key, .within = differences(fields_of(old.motion), fields_of(now.motion))};
        } else if (key == "sparks" && !kind_changed && !now.sparks.empty()) {
            edit = changes_to_sparks(old.sparks, now.sparks);
        }
    }
    // The file may also leave out a material that must now be spelt out.
    for (const auto& [key, value] : kind_changed ? fields_of(now) : Fields{}) {
        const bool is_material = key == "bounce" || key == "friction" || key == "drag";
        if (is_material && *value_in(before, key) == value) {
            edits.push_back({key, value});
        }
    }
    return edits;
}

} // namespace

std::string course_text(const Course& course) {
    engine::TomlWriter file;
    file.set("format", course_format);
    write_fields(file, head_of(course));
    file.begin_table("ball");
    write_fields(file, ball_of(course));
    for (const Piece& piece : course.pieces) {
        file.begin_item("piece");
        write_fields(file, fields_of(piece));
    }
    return file.text();
}

std::string revised_course_text(std::string_view text, const Course& old, const Course& course,
                                std::span<const std::size_t> origins) {
    Edits edits = differences(head_of(old), head_of(course));
    if (course.land && !old.land) {
        // The file may be of format 1, which has no land.
        edits.insert(edits.begin(), TomlEdit{"format", Literal(course_format)});
    }
    if (Edits changes = differences(ball_of(old), ball_of(course)); !changes.empty()) {
        edits.push_back({.place = "ball", .within = std::move(changes)});
    }
    TomlEdit pieces{"piece"};
    std::size_t next = 0;
    for (std::size_t origin = 0; origin < old.pieces.size(); ++origin) {
        if (next == origins.size() || origins[next] != origin) {
            pieces.within.push_back({origin});
        } else if (Edits changes = changes_to(old.pieces[origin], course.pieces[next++]); !changes.empty()) {
            pieces.within.push_back({.place = origin, .within = std::move(changes)});
        }
    }
    for (const Piece& piece : std::span(course.pieces).subspan(next)) {
        pieces.added.push_back(fields_of(piece));
    }
    if (!pieces.removes()) {
        edits.push_back(std::move(pieces));
    }
    return engine::revised(text, edits);
}

} // namespace hopstone
