#include "game/ui/text_field.hpp"

#include "engine/core/text.hpp"
#include "engine/draw/clipping.hpp"
#include "game/ui/handover.hpp"

namespace hopstone {
namespace {

constexpr double text_margin = space::inset;
constexpr engine::TextStyle field_style{.size = type_size::body, .weight = Weight::bold};

} // namespace

TextField::TextField(Ui& ui, Host& host, std::string_view id, std::string_view label, std::string_view text,
                     std::size_t longest)
    : ui_(ui), host_(host), id_(id), label_(label), editor_(text, longest), view_(editor_.view()) {}

bool TextField::handle(const InputEvent& event) {
    const bool is_taken = editor_.handle(event) || take_clipboard_key(event);
    if (is_taken) {
        view_ = editor_.view();
        revision_ += event.type == InputEvent::Type::whole_text && event.name == view_.text ? 0 : 1;
    }
    return is_taken;
}

void TextField::edit(const std::function<void(engine::TextEditor&)>& change) {
    change(editor_);
    view_ = editor_.view();
    ++revision_;
    ui_.redraw();
}

bool TextField::take_clipboard_key(const InputEvent& event) {
    if (is_paste(event)) {
        editor_.insert(engine::trimmed(host_.paste()));
        return true;
    }
    const bool copies = event.control && (event.presses("c") || event.presses("x"));
    if (copies && !editor_.selected_text().empty()) {
        copy_quietly(editor_.selected_text(), host_, ui_);
        if (event.name == "x") {
            editor_.erase();
        }
    }
    return copies;
}

double TextField::offset_of(std::size_t place) const {
    const engine::Viewport viewport = ui_.viewport();
    engine::TextStyle style = field_style;
    style.size = engine::whole_pixel_size(style.size * viewport.scale) / viewport.scale;
    return engine::text_width(*viewport.glyphs, engine::first_characters(view_.text, place), style);
}

void TextField::point(Vec2 point, bool begins) {
    const double now = ui_.display().now;
    if (begins) {
        is_double_click_ = pressed_at_ && now - *pressed_at_ < engine::PressGuard::double_click_gap;
        pressed_at_ = now;
    }
    const double wanted = point.x - text_margin + slide_;
    std::size_t low = 0;
    for (std::size_t high = engine::count_characters(view_.text); low < high;) {
        const std::size_t middle = (low + high) / 2;
        const bool is_further = (offset_of(middle) + offset_of(middle + 1)) / 2 < wanted;
        low = is_further ? middle + 1 : low;
        high = is_further ? high : middle;
    }
    edit([&](engine::TextEditor& editor) {
        is_double_click_ ? editor.select_all() : editor.move_caret_to(low, !begins);
    });
}

void TextField::paint(const Pen& pen, Vec2 size, const Theme& theme) const {
    pen.outline(Bounds{{0, 0}, size}.grown(-1), theme.highlight.faded(0.7), 11, 1.5);
    if (host_.browser() != nullptr && !ui_.settings().one_switch) {
        return;
    }
    const double room = size.x - 2 * text_margin;
    const double caret = offset_of(view_.caret);
    const double overflow = std::max(offset_of(SIZE_MAX) - room, 0.0);
    slide_ = std::min({std::max(slide_, caret - room), caret, overflow});

    const std::size_t first = pen.list().vertices.size();
    const Pen line = pen.at({text_margin - slide_, size.y / 2});
    const double half_height = field_style.size * 0.7;
    const Bounds marked{{offset_of(view_.marked_from), view_.is_composing ? half_height - 2 : -half_height},
                        {offset_of(view_.marked_to), half_height}};
    line.box(marked, view_.is_composing ? theme.highlight : theme.quiet.faded(0.3));
    engine::TextStyle style = field_style;
    style.colour = theme.text;
    engine::write(line, view_.text, {0, 0}, style);
    line.line({caret, -half_height}, {caret, half_height}, theme.highlight, 2);
    engine::clip(pen.list(), first, pen.to_pixels(Bounds{{0, 0}, size}.grown(-space::tight)));
}

Widget TextField::describe() {
    Widget field = ui::picture({2 * engine::target_size, engine::target_size}, std::bind_front(&TextField::paint, this))
                       .with_id(id_)
                       .labelled(label_)
                       .with_skin(Skin::well);
    field.role = engine::Role::field;
    field.text_size = field_style.size;
    field.drag = [this](Vec2 at, Vec2 /*size*/, bool begins) { point(at, begins); };
    return field;
}

std::optional<engine::Typing> TextField::typing(const engine::Menu& menu) const {
    const Widget* widget = menu.find(id_);
    if (widget == nullptr) {
        return std::nullopt;
    }
    const Bounds& box = widget->geometry.box;
    const double scale = menu.viewport().scale;
    const double x =
        box.min.x + (text_margin + offset_of(view_.is_composing ? view_.marked_from : view_.caret) - slide_) * scale;
    return engine::Typing{.field = box,
                          .caret = {box.nearest({x, box.min.y}), box.nearest({x + 2 * scale, box.max.y})},
                          .text_size = field_style.size * scale,
                          .label = label_,
                          .text = view_.text,
                          .revision = revision_,
                          .is_all_selected =
                              view_.marked_to - view_.marked_from == engine::count_characters(view_.text)};
}

} // namespace hopstone
