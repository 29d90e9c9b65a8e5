#include "game/ui/menu_screen.hpp"

#include "engine/action/action.hpp"
#include "game/ui/controls.hpp"

namespace hopstone {
namespace {

constexpr Seconds arriving_seconds = 0.16;
constexpr double card_margin = 14;
/// A mouse can move a thousand times a second, so hovering makes do with a layout this old.
constexpr double layout_life_ms = 50;

constexpr engine::Theme usual_theme{.card = palette::plum,
                                    .text = palette::cream,
                                    .quiet = palette::lilac,
                                    .highlight = palette::gold,
                                    .action = palette::red};
constexpr engine::Theme stark_theme{.card = engine::black,
                                    .text = engine::white,
                                    .quiet = engine::white,
                                    .highlight = palette::gold,
                                    .action = palette::red};

} // namespace

MenuScreen::MenuScreen(Ui& ui) : ui_(ui) {
    if (ui.display().device == Device::keyboard || ui.display().device == Device::gamepad) {
        menu_.focus(0);
    }
}

void MenuScreen::focus_only_for_gamepad() {
    menu_.focus(ui_.display().device == Device::gamepad ? std::optional<std::size_t>(0) : std::nullopt);
}

void MenuScreen::update(double now) {
    menu_.advance((now - std::exchange(updated_at_, now)) / 1000);
}

void MenuScreen::draw(DrawList& list) const {
    Sheet sheet{page_of(list, ui_.looks())};
    compose_as_const(sheet);
}

void MenuScreen::lay_out() {
    layout_.clear();
    Sheet sheet{ui_.begin_layout(), &layout_};
    compose(sheet);
    card_ = sheet.card;
    caret_ = sheet.caret;
    laid_out_at_ = ui_.display().now;
}

std::vector<Bounds> MenuScreen::widget_areas() const {
    engine::Menu::Layout widgets;
    Sheet sheet{ui_.begin_layout(), &widgets};
    compose_as_const(sheet);
    std::vector<Bounds> areas(widgets.size());
    std::transform(widgets.begin(), widgets.end(), areas.begin(), [](const auto& widget) { return widget.area; });
    return areas;
}

void MenuScreen::follow_caret() {
    if (!laid_out_at_ || *laid_out_at_ < ui_.redraw_asked_at() + 1000 * arriving_seconds) {
        lay_out();
    }
}

void MenuScreen::set_on_top(bool on_top) {
    if (on_top) {
        opened_at_ = ui_.display().now;
        ui_.redraw();
    }
}

void MenuScreen::handle(const InputEvent& event) {
    using Response = engine::Menu::Response;
    const bool recent = laid_out_at_ && ui_.display().now - *laid_out_at_ < layout_life_ms;
    if (event.type != InputEvent::Type::move || !recent) {
        lay_out();
    }
    const bool is_on_card_body = event.presses(engine::pointer_button) && card_ && card_->contains(event.value);
    const Response response = menu_.handle(event, layout_);
    if (response == Response::moved) {
        ui_.sounds().hover();
    } else if (response == Response::activated) {
        ui_.sounds().click();
    } else if (response == Response::ignored && !is_on_card_body) {
        handle_rest(event);
    }
}

void MenuScreen::handle_rest(const InputEvent& event) {
    if (engine::goes_back(event)) {
        ui_.sounds().click();
        ui_.screens().pop();
    } else if (engine::confirms(event)) {
        menu_.focus(0);
    }
}

bool MenuScreen::jump_pressed(const InputEvent& event) const {
    const bool by_button = !is_of_pointer(event) && presses_control(event, Control::jump, ui_.settings());
    return by_button && menu_.focused().value_or(0) == 0;
}

double MenuScreen::arrival() const {
    return ui_.looks().reduced_motion ? 1 : engine::clamp01((ui_.display().now - opened_at_) / 1000 / arriving_seconds);
}

Widgets MenuScreen::begin(const Sheet& sheet, const Pen& pen) const {
    return {pen, menu_, sheet.layout, ui_.looks().high_contrast ? stark_theme : usual_theme};
}

Widgets MenuScreen::begin_card(Sheet& sheet, Vec2 size, Place place) const {
    const Page& page = sheet.page;
    static const engine::Action slide = engine::action::move({0, -18}, 1, engine::ease::out);
    const Vec2 room = page.size - 2 * card_margin;
    // A phone's page is narrow, and its lettering small.
    const bool fills_width = place == Place::middle && page.size.y > 1.5 * page.size.x;
    const double scale = std::min({fills_width ? 1.3 : 1.0, room.x / size.x, room.y / size.y});
    const Vec2 spare = page.size - size * scale;
    Vec2 corner = spare * 0.5;
    if (place == Place::middle) {
        page.pen.box({{-2, -2}, page.size + 2.0}, palette::plum.faded(0.3));
    } else if (page.wide()) {
        corner.x = std::max(corner.x, std::min(spare.x - std::min(0.1 * spare.x, 70.0), page.size.x / 2 + 330));
    } else {
        corner.y = std::min(corner.y, 40.0);
    }
    corner = slide.apply({corner + Vec2{0, 18}}, arrival()).position;

    Widgets widgets = begin(sheet, page.pen.at(corner).scaled(scale).faded(0.3 + arrival()));
    sheet.card = widgets.pen().to_pixels(Bounds{{0, 0}, size});
    widgets.pen().box({{0, 0}, size}, widgets.theme().card.faded(ui_.looks().high_contrast ? 1 : 0.975), 26);
    return widgets;
}

void MenuScreen::heading(Widgets& widgets, std::string_view title, double width) const {
    engine::write(widgets.pen(), title, {32, 44},
                  {30, widgets.theme().highlight, Weight::bold, Align::left, width - 190});
    widgets.button(Bounds::from_corner({width - 140, 23}, {112, 42}), words()["menu.back"],
                   [this] { ui_.screens().pop(); });
}

Bounds cell_of(const Bounds& row, std::size_t index, std::size_t count, double gap) {
    const double pitch = (row.size().x + gap) / static_cast<double>(count);
    return Bounds::from_corner(row.min + Vec2{pitch * static_cast<double>(index), 0}, {pitch - gap, row.size().y});
}

} // namespace hopstone
