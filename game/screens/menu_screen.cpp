#include "game/screens/menu_screen.hpp"

#include "engine/action/action.hpp"
#include "game/screens/controls.hpp"

namespace hopstone {
namespace {

constexpr Seconds arriving_seconds = 0.16;
constexpr double card_margin = 14;

} // namespace

MenuScreen::MenuScreen(Game& game) : game_(game) {
    if (game.device() == Device::keyboard || game.device() == Device::gamepad) {
        menu_.focus(0);
    }
}

void MenuScreen::set_on_top(bool on_top) {
    if (on_top) {
        opened_at_ = game_.now();
        game_.refresh();
    }
}

void MenuScreen::handle(const InputEvent& event) {
    using Response = engine::Menu::Response;
    const Response response = menu_.handle(event);
    if (response == Response::moved) {
        game_.sounds.hover();
    } else if (response == Response::activated) {
        game_.sounds.click();
    } else if (response == Response::ignored) {
        handle_rest(event);
    }
}

void MenuScreen::handle_rest(const InputEvent& event) {
    if (engine::goes_back(event)) {
        game_.sounds.click();
        game_.screens.pop();
    } else if (engine::confirms(event)) {
        menu_.focus(0);
    }
}

bool MenuScreen::jump_pressed(const InputEvent& event) const {
    return event.type == InputEvent::Type::press && event.name != engine::pointer_button &&
           control_of(event.name, game_.settings()) == Control::jump && menu_.focused().value_or(0) == 0;
}

double MenuScreen::arrival() const {
    return game_.looks.reduced_motion ? 1 : engine::clamp01((game_.now() - opened_at_) / 1000 / arriving_seconds);
}

Widgets MenuScreen::begin(const Pen& pen) {
    const bool stark = game_.looks.high_contrast;
    theme_ = {stark ? engine::black : palette::plum, stark ? engine::white : palette::cream,
              stark ? engine::white : palette::lilac, palette::gold, palette::red};
    menu_.begin((game_.now() - std::exchange(drawn_at_, game_.now())) / 1000);
    return {pen, menu_, theme_};
}

Widgets MenuScreen::begin_card(const Page& page, Vec2 size, Place place) {
    static const engine::Action slide = engine::action::move({0, -18}, 1, engine::ease::out);
    const Vec2 room = page.size - 2 * card_margin;
    const double scale = std::min({1.0, room.x / size.x, room.y / size.y});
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

    Widgets ui = begin(page.pen.at(corner).scaled(scale).faded(0.3 + arrival()));
    card_ = ui.pen().to_pixels(Bounds{{0, 0}, size});
    ui.pen().box({{0, 0}, size}, ui.theme().card.faded(game_.looks.high_contrast ? 1 : 0.975), 26);
    return ui;
}

void MenuScreen::heading(Widgets& ui, std::string_view title, double width) {
    engine::write(ui.pen(), title, {32, 44}, {30, ui.theme().highlight, Weight::bold, Align::left, width - 190});
    ui.button(Bounds::from_corner({width - 140, 23}, {112, 42}), words()["menu.back"], [this] { game_.screens.pop(); });
}

Bounds cell_of(const Bounds& row, std::size_t index, std::size_t count, double gap) {
    const double pitch = (row.size().x + gap) / static_cast<double>(count);
    return Bounds::from_corner(row.min + Vec2{pitch * static_cast<double>(index), 0}, {pitch - gap, row.size().y});
}

} // namespace hopstone
