#include "game/features/editor/inspector.hpp"

#include "engine/core/text.hpp"

namespace hopstone {
namespace {

constexpr double heading_height = 46;
constexpr double row_height = 37;
constexpr double field_width = 168;
constexpr std::size_t longest_typed = 400;

/// As much of the text as fits, from its start or from its end.
std::string fitted(const Pen& pen, std::string_view text, const TextStyle& style, double room, bool from_end) {
    std::string_view shown = text;
    while (engine::text_width(pen, shown, style) > room) {
        if (from_end) {
            engine::take_character(shown);
        } else {
            shown = engine::first_characters(shown, std::min<std::size_t>(engine::count_characters(shown), 60) - 1);
        }
    }
    return std::string(shown) + (shown.size() < text.size() && !from_end ? "…" : "");
}

} // namespace

std::size_t Inspector::spark() const {
    const Draft::Item* only = document_.only_selected();
    return only != nullptr && !only->blueprint->piece.sparks.empty() ? spark_ % only->blueprint->piece.sparks.size()
                                                                     : 0;
}

double Inspector::height() const {
    return heading_height + row_height * static_cast<double>(rows().size());
}

Phrase Inspector::heading() const {
    const Words& words = ui_.words();
    if (const Draft::Item* only = document_.only_selected()) {
        return words.in("kind", traits(only->blueprint->piece.kind).name);
    }
    return document_.selection().empty() ? words.say("editor.course")
                                         : words.say("editor.pieces", document_.selection().size());
}

void Inspector::compose_choice(Widgets& widgets, const Bounds& field, const Property& row) const {
    const auto turn = [this, &row](int by) {
        return [&document = document_, turn = row.turn, by] { turn(document, by); };
    };
    widgets.tile({field.min + Vec2{30, 0}, field.max}, turn(1));
    widgets.tile({field.min, {field.min.x + 30, field.max.y}}, turn(-1));
    for (const double side : {-1.0, 1.0}) {
        const Vec2 tip = field.centre() + Vec2{side * (field_width / 2 - 11), 0};
        widgets.pen().lines({tip + Vec2{-5 * side, -5}, tip, tip + Vec2{-5 * side, 5}}, widgets.theme().quiet, 2.2);
    }
    engine::write(widgets.pen(), ui_.words()[row.value], field.centre(),
                  {16, widgets.theme().text, Weight::bold, Align::centre, field_width - 42});
}

Bounds Inspector::draw_typing(const Widgets& widgets, const Bounds& field) const {
    const Pen& pen = widgets.pen();
    const TextStyle style{16, widgets.theme().text, Weight::bold, Align::right};
    const std::string shown = fitted(pen, typing_->text + typing_->composition, style, field_width - 22, true);
    const Vec2 end{field.max.x - 11, field.centre().y};
    pen.outline(field, widgets.theme().highlight, 8, 2);
    if (typing_->is_whole_selected) {
        pen.box({end - Vec2{engine::text_width(pen, shown, style) + 2, 11}, end + Vec2{2, 11}},
                widgets.theme().quiet.faded(0.25), 3);
    }
    engine::write(pen, shown, end, style);
    const double composed = std::min(engine::text_width(pen, typing_->composition, style), field_width - 22);
    pen.lines({end + Vec2{2 - composed, 10}, end + Vec2{2, 10}, end + Vec2{2, -10}}, widgets.theme().highlight, 1.6);
    return {{end.x - composed, field.min.y}, field.max};
}

std::optional<Bounds> Inspector::compose(Widgets& widgets, Vec2 corner) {
    const Words& words = ui_.words();
    const Pen& pen = widgets.pen();
    engine::write(pen, heading(), corner + Vec2{16, 25}, {20, widgets.theme().text, Weight::bold, Align::left, 130});
    if (const Draft::Item* only = document_.only_selected();
        only != nullptr && only->blueprint->piece.sparks.size() > 1) {
        widgets.link(Bounds::from_corner(corner + Vec2{width - 130, 9}, {120, 32}),
                     words.say("editor.spark", spark() + 1, only->blueprint->piece.sparks.size()),
                     [this] { spark_ = spark() + 1; });
    }
    std::optional<Bounds> caret;
    const std::vector<Property> all = rows();
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Property& row = all[i];
        const Bounds field = Bounds::from_corner(
            corner + Vec2{width - field_width - 10, heading_height + row_height * static_cast<double>(i)},
            {field_width, row_height - 5});
        engine::write(pen, words.in("property", row.name), {corner.x + 16, field.centre().y},
                      {.size = 16, .colour = widgets.theme().quiet, .max_width = width - field_width - 30});
        pen.box(field, engine::white.faded(0.09), 8);
        if (row.form == Property::Form::choice) {
            compose_choice(widgets, field, row);
            continue;
        }
        widgets.tile(field, [this, i] { begin_typing(i); });
        if (typing_ && typing_->row == i) {
            caret = draw_typing(widgets, field);
        } else {
            const TextStyle style{16, widgets.theme().text, Weight::bold, Align::right};
            engine::write(pen, fitted(pen, row.value + std::string(row.unit), style, field_width - 32, false),
                          {field.max.x - 11, field.centre().y}, style);
        }
    }
    return caret;
}

void Inspector::begin_typing(std::size_t row) {
    finish_typing();
    if (const std::vector<Property> all = rows(); row < all.size()) {
        typing_ = Typing{row, all[row].value};
        host_.accept_text(true);
    }
}

void Inspector::finish_typing() {
    const std::optional<Typing> typed = std::exchange(typing_, std::nullopt);
    const std::vector<Property> all = typed ? rows() : std::vector<Property>{};
    if (!typed || typed->row >= all.size()) {
        return;
    }
    host_.accept_text(false);
    const Property& row = all[typed->row];
    if (typed->text == row.value) {
        return;
    }
    const Words& words = ui_.words();
    const std::size_t count = row.value.find(',') != std::string::npos ? 2 : 1;
    if (!row.set(document_, typed->text)) {
        ui_.notify(words.say("editor.numbers_wanted", count));
        return;
    }
    // A motion that could not be kept takes its rows with it.
    const std::vector<Property> after = rows();
    const std::string taken = typed->row < after.size() ? after[typed->row].value : "";
    if (row.form == Property::Form::numbers && numbers_in(taken, count) != numbers_in(typed->text, count)) {
        ui_.notify(words.say("editor.nearest_allowed", taken));
    }
}

void Inspector::add_text(std::string_view text) {
    const std::string kept = typing_->is_whole_selected ? "" : typing_->text;
    typing_->is_whole_selected = false;
    const std::string whole = kept + engine::printable(engine::first_characters(text, longest_typed));
    // A file may hold a longer text than can be typed, and that is not cut.
    typing_->text = whole.substr(0, std::max(kept.size(), engine::first_characters(whole, longest_typed).size()));
    typing_->composition.clear();
}

void Inspector::take_key(const InputEvent& event) {
    if (event.strikes("backspace") || event.strikes("delete")) {
        add_text({});
        engine::drop_last_character(typing_->text);
    } else if (is_paste(event)) {
        add_text(engine::trimmed(host_.paste()));
    } else if (event.presses("a") && event.control) {
        typing_->is_whole_selected = true;
    } else if (event.presses("right") || event.presses("end")) {
        typing_->is_whole_selected = false;
    } else if (event.presses("escape")) {
        typing_.reset();
        host_.accept_text(false);
    } else if (event.presses("return") || event.presses("keypad enter")) {
        finish_typing();
    } else if (event.strikes("tab")) {
        std::size_t row = typing_->row;
        finish_typing();
        const std::vector<Property> all = rows();
        for (std::size_t tried = 0; tried < all.size() && !typing_; ++tried) {
            row = (row + (event.shift ? all.size() - 1 : 1)) % all.size();
            if (all[row].form != Property::Form::choice) {
                begin_typing(row);
            }
        }
    }
}

bool Inspector::handle(const InputEvent& event) {
    const bool is_typed = event.type == InputEvent::Type::text || event.type == InputEvent::Type::composition ||
                          event.type == InputEvent::Type::press || event.type == InputEvent::Type::repeat;
    const bool saves = event.presses("s") && event.control;
    if (!typing_ || !is_typed) {
        return false;
    }
    if (event.device != Device::keyboard || saves) {
        finish_typing();
        return false;
    }
    if (event.type == InputEvent::Type::text) {
        add_text(event.name);
    } else if (event.type == InputEvent::Type::composition) {
        if (!event.name.empty()) {
            add_text({});
        }
        typing_->composition = engine::printable(engine::first_characters(event.name, 48));
    } else if (typing_->composition.empty()) {
        take_key(event);
    }
    return true;
}

} // namespace hopstone
