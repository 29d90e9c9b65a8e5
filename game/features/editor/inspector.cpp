#include "game/features/editor/inspector.hpp"

#include "game/ui/text_entry.hpp"
#include "game/view/scene/wording.hpp"

#include <algorithm>

namespace hopstone {
namespace {

constexpr double dense_height = 32;
constexpr double chooser_value_width = 104;
constexpr double field_width = chooser_value_width + 2 * engine::target_size;
constexpr std::size_t longest_typed = 400;
constexpr std::string_view number_keys = "1234567890-.,";

// NOLINTNEXTLINE(misc-no-recursion): no deeper than a control's own widgets
void lower(Widget& widget) {
    widget.least_size.y = std::min(widget.least_size.y, dense_height);
    widget.padding.y = std::min(widget.padding.y, space::tight);
    widget.text_size = widget.role == engine::Role::field ? widget.text_size : type_size::small;
    for (Widget& child : widget.children) {
        lower(child);
    }
}

} // namespace

Widget dense(Widget control) {
    lower(control);
    return control;
}

std::size_t Inspector::spark() const {
    const Draft::Item* only = document_.only_selected();
    return only != nullptr && !only->blueprint->piece.sparks.empty() ? spark_ % only->blueprint->piece.sparks.size()
                                                                     : 0;
}

std::optional<Property> Inspector::row_named(std::string_view name) const {
    const std::vector<Property> all = rows();
    const auto found = std::ranges::find(all, name, &Property::name);
    return found != all.end() ? std::optional(*found) : std::nullopt;
}

Phrase Inspector::subject() const {
    const Words& words = ui_.words();
    if (const Draft::Item* only = document_.only_selected()) {
        return words.in("kind", traits(only->blueprint->piece.kind).name);
    }
    return document_.selection().empty() ? words.say("editor.course")
                                         : words.say("editor.pieces", document_.selection().size());
}

Widget Inspector::describe_value(const Property& row) {
    const std::string_view label = ui_.words().in("property", row.name);
    if (row.form == Property::Form::choice) {
        const auto turn = [&document = document_, next = row.turn](int by) { next(document, by); };
        const std::string_view value = ui_.words()[row.value];
        return ui::chooser(row.name, {}, value, turn, chooser_value_width)
            .with_skin(Skin::well)
            .labelled(side_by_side(label, value));
    }
    if (field_ && typed_name_ == row.name) {
        return field_->describe().with_width(field_width);
    }
    const std::string shown = row.value + std::string(row.unit);
    Widget value = ui::tile(row.name, ui::strong(shown), [this, name = row.name] { begin_typing(name); });
    value.role = engine::Role::field;
    value.text_size = type_size::small;
    return std::move(value).with_skin(Skin::well).with_width(field_width).labelled(side_by_side(label, shown));
}

Widget Inspector::describe() {
    const Words& words = ui_.words();
    Widget all = ui::column().spaced(space::tight);
    if (const Draft::Item* only = document_.only_selected();
        only != nullptr && only->blueprint->piece.sparks.size() > 1) {
        all.add(ui::button("spark", words.say("editor.spark", spark() + 1, only->blueprint->piece.sparks.size()),
                           [this] { spark_ = spark() + 1; }));
    }
    for (const Property& row : rows()) {
        all.add(ui::row(ui::note(words.in("property", row.name)).grown(), describe_value(row))
                    .spaced(space::tight)
                    .packed(Place::end));
    }
    return dense(std::move(all));
}

void Inspector::begin_typing(std::string_view name) {
    finish_typing();
    const std::optional<Property> row = row_named(name);
    if (!row) {
        return;
    }
    const std::string_view label = ui_.words().in("property", name);
    const Device device = ui_.display().device;
    const bool needs_screen_keys = device == Device::gamepad || (device == Device::touch && host_.browser() == nullptr);
    if (needs_screen_keys) {
        const auto accept = [this, name](const std::string& typed) {
            set_value(name, typed);
            ui_.screens().pop();
        };
        const std::string_view keys = row->form == Property::Form::text ? word_keys : number_keys;
        open_text_entry(ui_, host_,
                        {.section = "value_entry",
                         .keys = keys,
                         .longest = longest_typed,
                         .accept = accept,
                         .title = std::string(label)},
                        row->value);
        return;
    }
    typed_name_ = name;
    field_.emplace(ui_, host_, name, label, row->value, longest_typed);
    field_->edit([](engine::TextEditor& editor) { editor.select_all(); });
}

void Inspector::finish_typing() {
    if (field_) {
        const std::string typed = field_->text();
        field_.reset();
        set_value(typed_name_, typed);
        ui_.redraw();
    }
}

void Inspector::set_value(std::string_view name, const std::string& typed) {
    const std::optional<Property> row = row_named(name);
    if (!row || typed == row->value) {
        return;
    }
    const Words& words = ui_.words();
    const std::size_t count = row->value.find(',') != std::string::npos ? 2 : 1;
    const bool is_of_right_form = row->set(document_, typed);
    if (!is_of_right_form) {
        ui_.notify(words.say("editor.numbers_wanted", count));
        return;
    }
    // A motion that could not be kept takes its rows with it.
    const std::string taken = row_named(name).value_or(Property{}).value;
    if (row->form == Property::Form::numbers && numbers_in(taken, count) != numbers_in(typed, count)) {
        ui_.notify(words.say("editor.nearest_allowed", taken));
    }
}

void Inspector::type_in_next(bool backwards) {
    finish_typing();
    std::vector<Property> all = rows();
    std::erase_if(all, [](const Property& row) { return row.form == Property::Form::choice; });
    const auto place = static_cast<std::size_t>(std::ranges::find(all, typed_name_, &Property::name) - all.begin());
    if (!all.empty()) {
        begin_typing(all[(place + (backwards ? all.size() - 1 : 1)) % all.size()].name);
    }
}

bool Inspector::handle(const InputEvent& event) {
    if (!field_) {
        return false;
    }
    const bool is_typed = field_->handle(event);
    if (is_typed) {
        return true;
    }
    if (event.presses("escape")) {
        field_.reset();
    } else if (event.presses("return") || event.presses("keypad enter") || engine::goes_back(event)) {
        finish_typing();
    } else if (event.strikes("tab")) {
        type_in_next(event.shift);
    } else {
        // The letters' own presses must not work the editor.
        const bool saves = event.presses("s") && event.control;
        return event.device == Device::keyboard && !saves;
    }
    return true;
}

} // namespace hopstone
