#include "game/features/editor/model/properties.hpp"

#include "engine/core/text.hpp"
#include "engine/data/plain_text.hpp"
#include "game/sim/course/piece_format.hpp"

#include <charconv>
#include <fmt/format.h>
#include <sstream>

namespace hopstone {
namespace {

using Form = Property::Form;

constexpr std::array<std::string_view, 5> motion_names{"still", "shuttle", "ellipse", "orbit", "spin"};

std::size_t turned(std::size_t place, int by, std::size_t count) {
    return (place + (by > 0 ? 1 : count - 1)) % count;
}

std::string typed_form(double number) {
    return fmt::format("{}", number);
}

std::string typed_form(Vec2 pair) {
    return fmt::format("{}, {}", pair.x, pair.y);
}

template <typename Value> std::optional<Value> value_in(std::string_view typed) {
    constexpr bool is_pair = std::is_same_v<Value, Vec2>;
    const auto numbers = numbers_in(typed, is_pair ? 2 : 1);
    if (!numbers) {
        return std::nullopt;
    }
    if constexpr (is_pair) {
        return Vec2{numbers->front(), numbers->back()};
    } else {
        return numbers->front();
    }
}

/// `put(piece, value)` gives a piece the value.
template <typename Value, typename Put>
Property of_piece(std::string_view name, Value value, std::string_view unit, Put put) {
    return {name, Form::numbers, typed_form(value), unit, [put](EditorDocument& document, std::string_view typed) {
                const std::optional<Value> given = value_in<Value>(typed);
                if (given) {
                    document.change_selected([&](Piece piece) {
                        put(piece, *given);
                        return piece;
                    });
                }
                return given.has_value();
            }};
}

template <typename Value> Property of_course(std::string_view name, const Course& head, Value Course::*member) {
    return {
        name, Form::numbers, typed_form(head.*member), {}, [member](EditorDocument& document, std::string_view typed) {
            const std::optional<Value> given = value_in<Value>(typed);
            if (given) {
                document.change_head([&](Course& changed) { changed.*member = *given; });
            }
            return given.has_value();
        }};
}

/// A line break is typed as "\n".
Property words_of_course(std::string_view name, const Course& head, std::string Course::*member) {
    std::string shown;
    for (const std::string& line : engine::split_at('\n', head.*member)) {
        shown += (shown.empty() ? "" : "\\n") + engine::printable(line);
    }
    return {name, Form::text, shown, {}, [member](EditorDocument& document, std::string_view typed) {
                std::string text = engine::printable(engine::trimmed(typed));
                for (std::size_t at = 0; member == &Course::hint && (at = text.find("\\n", at)) != std::string::npos;) {
                    text.replace(at, 2, "\n");
                }
                document.change_head([&](Course& changed) { changed.*member = text; });
                return true;
            }};
}

bool set_par(EditorDocument& document, std::string_view typed) {
    const std::optional<double> par = value_in<double>(typed);
    const bool is_none = engine::trimmed(typed).empty();
    if (par || is_none) {
        document.change_head([&](Course& head) {
            head.par = par ? std::optional(static_cast<int>(std::clamp(*par, 1.0, 100000.0))) : std::nullopt;
        });
    }
    return par || is_none;
}

std::vector<Property> course_properties(const Course& head) {
    const auto turn_land = [](EditorDocument& document, int by) {
        document.change_head([by](Course& changed) {
            changed.land =
                static_cast<LandId>(turned(static_cast<std::size_t>(changed.shown_land()), by, land_names.size()));
        });
    };
    return {words_of_course("name", head, &Course::name),
            words_of_course("hint", head, &Course::hint),
            {.name = "land",
             .form = Form::choice,
             .value = fmt::format("land.{}", name_of(head.shown_land())),
             .turn = turn_land},
            {"par", Form::numbers, head.par ? std::to_string(*head.par) : "", {}, set_par},
            of_course("start", head, &Course::ball_at),
            of_course("velocity", head, &Course::ball_velocity),
            of_course("gravity", head, &Course::gravity)};
}

Property kind_property(Kind kind) {
    return {.name = "kind",
            .form = Form::choice,
            .value = fmt::format("kind.{}", traits(kind).name),
            .turn = [kind](EditorDocument& document, int by) {
                const Kind next = kinds.at(turned(static_cast<std::size_t>(kind), by, kinds.size())).kind;
                document.change_selected([next](const Piece& piece) { return with_kind(piece, next); });
            }};
}

void add_motion_properties(const Motion& motion, std::vector<Property>& rows) {
    static constexpr std::array<std::string_view, 5> shape_names{"", "by", "a_c", "around", ""};
    const std::size_t path = motion.path.index();
    rows.push_back({.name = "motion",
                    .form = Form::choice,
                    .value = fmt::format("motion.{}", motion_names.at(path)),
                    .turn = [path](EditorDocument& document, int by) {
                        document.change_selected([=](const Piece& piece) {
                            return with_motion(piece, turned(path, by, motion_names.size()));
                        });
                    }});
    if (!shape_names.at(path).empty()) {
        rows.push_back(of_piece(shape_names.at(path), shape_of(motion), {},
                                [path](Piece& piece, Vec2 shape) { piece.motion.path = path_numbered(path, shape); }));
    }
    if (motion) {
        rows.push_back(
            of_piece("period", motion.period, " s", [](Piece& piece, double period) { piece.motion.period = period; }));
        rows.push_back(
            of_piece("phase", motion.phase, {}, [](Piece& piece, double phase) { piece.motion.phase = phase; }));
    }
}

void add_spark_properties(const std::vector<Spark>& sparks, std::size_t spark, std::vector<Property>& rows) {
    rows.push_back(of_piece("sparks", static_cast<double>(sparks.size()), {}, [](Piece& piece, double count) {
        piece.sparks.resize(static_cast<std::size_t>(std::clamp(count, 0.0, static_cast<double>(most_sparks))),
                            {{0, 0}, {-1.5, 1}});
    }));
    if (spark < sparks.size()) {
        rows.push_back(of_piece("spark_at", sparks[spark].at, {},
                                [spark](Piece& piece, Vec2 at) { piece.sparks.at(spark).at = at; }));
        rows.push_back(of_piece("spark_velocity", sparks[spark].velocity, {},
                                [spark](Piece& piece, Vec2 velocity) { piece.sparks.at(spark).velocity = velocity; }));
    }
}

std::vector<Property> piece_properties(const Piece& piece, std::size_t spark) {
    std::vector<Property> rows{
        kind_property(piece.kind), of_piece("at", piece.at, {}, [](Piece& changed, Vec2 at) { changed.at = at; }),
        of_piece("size", piece.size, {}, [](Piece& changed, Vec2 size) { changed.size = size; }),
        of_piece("angle", piece.degrees, "°", [](Piece& changed, double degrees) { changed.degrees = degrees; })};
    add_motion_properties(piece.motion, rows);
    // Nothing rests on a cage or rebounds from it.
    if (piece.kind == Kind::sparks) {
        add_spark_properties(piece.sparks, spark, rows);
        return rows;
    }
    rows.push_back(of_piece("mark", piece.mark, {}, [](Piece& changed, double mark) { changed.mark = mark; }));
    for (const auto& [name, member] : {std::pair{"bounce", &engine::Material::bounce},
                                       {"friction", &engine::Material::friction},
                                       {"drag", &engine::Material::drag}}) {
        rows.push_back(of_piece(name, piece.material.*member, {},
                                [part = member](Piece& changed, double value) { changed.material.*part = value; }));
    }
    return rows;
}

/// A comma only ever parts two numbers here.
std::optional<std::vector<double>> numbers_with_points(std::string_view typed, std::size_t count) {
    std::vector<double> numbers;
    while (!typed.empty()) {
        // Not every standard library has from_chars() for a double, and some streams take an x for part of one.
        const std::string digits(typed.substr(0, typed.find_first_not_of("0123456789.-+eE")));
        std::istringstream stream(digits);
        if (double number = 0; stream >> number) {
            numbers.push_back(number);
            typed.remove_prefix(stream.eof() ? digits.size() : static_cast<std::size_t>(stream.tellg()));
            if (typed.starts_with('.')) {
                return std::nullopt;
            }
        } else if (std::u32string_view(U" \t,;；xX×*+[]°ms").find(engine::take_character(typed)) ==
                   std::u32string_view::npos) {
            return std::nullopt;
        }
    }
    return numbers.size() == count ? std::optional(numbers) : std::nullopt;
}

/// With the comma and the full stop that a Chinese keyboard types.
std::string in_ascii(std::string_view typed) {
    const std::string plain = engine::plain_text(typed);
    std::string ascii;
    for (std::string_view rest = plain; !rest.empty();) {
        const char32_t sign = engine::take_character(rest);
        engine::append_character(ascii, sign == U'，' ? U',' : sign == U'。' ? U'.' : sign);
    }
    return ascii;
}

/// Points for decimal commas. Nothing if a comma could as well mark thousands, as in 1,000.
std::optional<std::string> with_decimal_points(std::string text) {
    constexpr std::string_view digits = "0123456789";
    for (std::size_t comma = text.find(','); comma != std::string::npos; comma = text.find(',', comma + 1)) {
        const std::string_view before = std::string_view(text).substr(0, comma);
        const std::string_view whole = before.substr(before.find_last_not_of(digits) + 1);
        const std::size_t decimals = std::min(text.find_first_not_of(digits, comma + 1), text.size()) - comma - 1;
        if (decimals == 3 && !whole.empty() && whole != "0") {
            return std::nullopt;
        }
        text[comma] = decimals > 0 ? '.' : ',';
    }
    return text;
}

} // namespace

// In a pair, "1,5" is two numbers, and "1,5 2" has a decimal comma.
std::optional<std::vector<double>> numbers_in(std::string_view typed, std::size_t count) {
    const std::string text = in_ascii(typed);
    if (auto numbers = count > 1 ? numbers_with_points(text, count) : std::nullopt) {
        return numbers;
    }
    const std::optional<std::string> pointed = with_decimal_points(text);
    return pointed ? numbers_with_points(*pointed, count) : std::nullopt;
}

std::vector<Property> properties_of(const EditorDocument& document, std::size_t spark) {
    if (document.selection().empty()) {
        return course_properties(document.draft().head);
    }
    const Piece first = document.draft().find(*document.selection().begin())->piece();
    return document.selection().size() == 1 ? piece_properties(first, spark) : std::vector{kind_property(first.kind)};
}

} // namespace hopstone
