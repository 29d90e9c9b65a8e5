#include "game/ui/menu_screen.hpp"

#include "engine/action/ease.hpp"
#include "game/ui/choice_screen.hpp"
#include "game/ui/controls.hpp"
#include "game/ui/icons.hpp"

namespace hopstone {
namespace {

constexpr Seconds arriving_seconds = 0.16;
constexpr double arriving_slide = 18;
constexpr double least_width_for_tabs = 720;
constexpr Seconds longest_step = 0.1;

Widget drop_down(std::string_view id, std::string_view label, ui::Action open) {
    Widget arrow = ui::picture({space::margin, 0}, [](const Pen& pen, Vec2 size, const Theme& theme) {
        ui::draw_chevron(pen.at(size / 2.0).scaled(0.75), {0, 0}, {0, 1}, theme.text);
    });
    Widget content = ui::row(ui::strong(label).centred().unbroken(), std::move(arrow)).packed(Place::centre);
    return ui::tile(id, std::move(content), std::move(open)).with_skin(Skin::button);
}

} // namespace

std::string_view id_of_key(std::string_view key) {
    return key.substr(key.find('.') + 1);
}

MenuScreen::MenuScreen(Ui& ui, std::string_view name) : ui_(ui), name_(name) {
    if (ui.display().device == Device::keyboard || ui.display().device == Device::gamepad) {
        menu_.focus_first();
    }
}

void MenuScreen::focus_only_for_gamepad() {
    if (ui_.display().device != Device::gamepad) {
        menu_.clear_focus();
    }
}

void MenuScreen::refresh() {
    const engine::Viewport viewport = ui_.viewport();
    const bool is_current =
        described_at_ && viewport == menu_.viewport() && (described_at_ == ui_.changes() || !is_on_top_);
    if (!is_current && viewport.glyphs != nullptr) {
        described_at_ = ui_.changes();
        menu_.show(describe(), viewport);
    }
}

void MenuScreen::update(double now) {
    advance(now);
    refresh();
    menu_.advance(std::min((now - std::exchange(updated_at_, now)) / 1000, longest_step));
    if (menu_.is_scrolling()) {
        ui_.keep_drawing();
    }
}

void MenuScreen::draw(DrawList& list) const {
    draw_beneath(list);
    const double slide = arriving_slide * menu_.viewport().scale * (1 - engine::ease::out(arrival()));
    menu_.draw(Pen(list).at({0, slide}).faded(0.3 + arrival()), theme_of(ui_.looks()));
    if (ui_.has_notice()) {
        reserve_widgets(list);
    }
}

void MenuScreen::reserve_widgets(DrawList& list) const {
    const Skin frame = menu_.root().children.empty() ? Skin::none : menu_.root().children.front().skin;
    if (fills_window(frame)) {
        list.reserved.clear();
    }
    menu_.for_each_in_view([&list](const Widget& widget) {
        if (widget.is_control() || !widget.text.empty()) {
            reserve(Pen(list), widget.geometry.box, widget.is_control() ? Reserved::Kind::firm : Reserved::Kind::soft);
        }
    });
}

void MenuScreen::set_on_top(bool on_top) {
    is_on_top_ = on_top;
    described_at_.reset();
    menu_.let_go();
    if (on_top) {
        opened_at_ = opened_at_.value_or(ui_.display().now);
        ui_.redraw();
    }
}

void MenuScreen::handle(const InputEvent& event) {
    using Response = engine::Menu::Response;
    refresh();
    const bool is_on_card_body = event.presses(engine::pointer_button) && menu_.covers(event.value);
    const Response response = menu_.handle(event);
    if (response == Response::moved) {
        ui_.sounds().hover();
    } else if (response == Response::activated) {
        ui_.sounds().click();
    } else if (response == Response::ignored && !is_on_card_body) {
        handle_rest(event);
    }
}

void MenuScreen::use(std::string_view id, engine::ControlUse how) {
    // The id may belong to a widget, and a control's action may have the screen described again.
    const std::string kept_id(id);
    refresh();
    if (menu_.use(kept_id, how) == engine::Menu::Response::activated) {
        ui_.sounds().click();
    }
}

void MenuScreen::handle_rest(const InputEvent& event) {
    if (engine::goes_back(event)) {
        ui_.sounds().click();
        ui_.screens().pop();
    } else if (engine::confirms(event) && menu_.focused() == nullptr) {
        menu_.focus_first();
    }
}

bool MenuScreen::jump_pressed(const InputEvent& event) const {
    const bool by_button = !is_of_pointer(event) && presses_control(event, Control::jump, ui_.settings());
    return by_button && (menu_.focused() == nullptr || menu_.focused() == menu_.first_control());
}

double MenuScreen::arrival() const {
    const Seconds age = (ui_.display().now - opened_at_.value_or(0)) / 1000;
    return ui_.looks().reduced_motion ? 1 : engine::clamp01(age / arriving_seconds);
}

Widget MenuScreen::button(std::string_view key, ui::Action activate, Skin skin) const {
    return ui::button(id_of_key(key), words()[key], std::move(activate), skin);
}

Widget MenuScreen::primary(std::string_view key, ui::Action activate) const {
    return button(key, std::move(activate), Skin::primary);
}

Widget MenuScreen::link(std::string_view key, ui::Action activate) const {
    return button(key, std::move(activate), Skin::link);
}

Widget MenuScreen::entry(std::string_view key, std::string_view about, ui::Action activate) const {
    return entry(id_of_key(key), words()[key], about, std::move(activate));
}

Widget MenuScreen::entry(std::string_view id, std::string_view label, std::string_view about, ui::Action activate) {
    return ui::tile(id, ui::column(ui::strong(label), ui::note(about)).spaced(0), std::move(activate));
}

Widget MenuScreen::header(std::string_view title, Widget beside) const {
    Widget back = ui::icon_button("back", words()["menu.back"], icon(Icon::back), [this] { ui_.screens().pop(); });
    const double size = page_size().x < 320 ? type_size::large : type_size::title;
    return ui::row(std::move(back).focused_first(engine::FirstFocus::avoided), ui::heading(title, size).grown(),
                   std::move(beside).focused_first(engine::FirstFocus::avoided))
        .spaced(space::tight);
}

Widget MenuScreen::tabs(const std::vector<Choice>& choices, std::size_t chosen) {
    Widget made = ui::row().spaced(space::tight);
    for (std::size_t i = 0; i < choices.size(); ++i) {
        made.add(ui::tab(choices[i].id, choices[i].label, i == chosen, choices[i].choose).grown());
    }
    return made;
}

Widget MenuScreen::grade_tabs(const std::vector<Choice>& choices, std::size_t chosen) const {
    return ui::row(ui::note(words()["adventure.grade"]).unbroken().placed(Place::centre),
                   tabs(choices, chosen).grown());
}

Widget MenuScreen::selector(std::string_view title_key, const std::vector<Choice>& choices, std::size_t chosen) const {
    if (page_size().x >= least_width_for_tabs && !is_page_full(page_size())) {
        return tabs(choices, chosen);
    }
    std::vector<ChoiceScreen::Option> options;
    options.reserve(choices.size());
    for (std::size_t i = 0; i < choices.size(); ++i) {
        options.push_back(
            {.choose = choices[i].choose, .id = choices[i].id, .text = choices[i].label, .is_chosen = i == chosen});
    }
    return drop_down(id_of_key(title_key), choices.at(chosen).label,
                     [this, title_key, options] { open_choice(ui_, words()[title_key], {}, options); });
}

} // namespace hopstone
