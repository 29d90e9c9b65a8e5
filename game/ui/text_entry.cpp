#include "game/ui/text_entry.hpp"

#include "engine/core/text.hpp"
#include "game/sim/runs/player_name.hpp"
#include "game/ui/handover.hpp"
#include "game/ui/menu_screen.hpp"

namespace hopstone {
namespace {

/// A line to type or paste, with keys on the screen for a gamepad or a finger.
class TextEntry final : public MenuScreen {
public:
    TextEntry(Ui& ui, Host& host, TextForm form, const std::string& text)
        : MenuScreen(ui), host_(host), form_(std::move(form)), text_(form_.add({}, text)) {
        focus_only_for_gamepad();
    }

    void set_on_top(bool on_top) override {
        MenuScreen::set_on_top(on_top);
        host_.accept_text(on_top);
        composition_.clear();
    }

    void update(double now) override {
        MenuScreen::update(now);
        follow_caret();
    }

    void handle(const InputEvent& event) override {
        const bool is_stroke = event.type == InputEvent::Type::press || event.type == InputEvent::Type::repeat;
        if (is_stroke && event.device == Device::keyboard && !composition_.empty()) {
            // The keys are the input method's until it has finished composing.
            return;
        }
        const bool entered = event.presses("return") || event.presses("keypad enter");
        const bool accepted = (entered && !menu_.focused()) || event.presses("pad_start");
        if (event.type == InputEvent::Type::composition) {
            composition_ = engine::printable(engine::first_characters(event.name, 2 * longest_name));
        } else if (event.type == InputEvent::Type::text) {
            composition_.clear();
            add(event.name);
        } else if (event.strikes("backspace") || event.presses("pad_x")) {
            engine::drop_last_character(text_);
        } else if (is_paste(event)) {
            add(host_.paste());
        } else if (accepted) {
            form_.accept(text_);
        } else if (event.name != "space") {
            MenuScreen::handle(event);
        }
    }

private:
    void add(const std::string& added) { text_ = form_.add(text_, added); }

    /// Returns the place of what is being composed, which is the caret's if nothing is.
    [[nodiscard]] Bounds draw_text(const Widgets& widgets, const Bounds& field) const {
        const Pen& pen = widgets.pen();
        const std::string shown = text_ + composition_;
        const TextStyle style{
            .size = 28, .colour = widgets.theme().text, .weight = Weight::bold, .max_width = field.size().x - 44};
        pen.box(field, engine::black.faded(0.35), 12);
        engine::write(pen, shown, {48, field.centre().y}, style);
        const double end = 51 + engine::text_width(pen, shown, style);
        const double whole = engine::text_width(pen, shown, {.weight = Weight::bold});
        const double composed = engine::text_width(pen, composition_, {.weight = Weight::bold});
        const double start = end - (end - 51) * composed / std::max(whole, 1.0);
        pen.line({end, field.min.y + 15}, {end, field.max.y - 15}, widgets.theme().highlight, 2.5);
        if (!composition_.empty()) {
            pen.line({start - 3, field.max.y - 10}, {end - 4, field.max.y - 10}, widgets.theme().highlight, 2);
        }
        return {{start, field.min.y}, {end + 2, field.max.y}};
    }

    void compose(Sheet& sheet) override {
        constexpr double width = 580;
        constexpr std::size_t columns = 10;
        const std::size_t rows = (form_.keys.size() + columns - 1) / columns;
        const double foot = 200 + 50 * static_cast<double>(rows);
        Widgets widgets = begin_card(sheet, {width, foot + 90});
        const Pen& pen = widgets.pen();
        engine::write(pen, form_.note.empty() ? words().in(form_.section, "note") : form_.note, {32, 92},
                      {.size = 18, .colour = widgets.theme().quiet, .max_width = width - 64});

        sheet.caret = pen.to_pixels(draw_text(widgets, Bounds::from_corner({30, 120}, {width - 60, 60})));

        for (std::size_t i = 0; i < form_.keys.size(); ++i) {
            const std::size_t row = i / columns;
            const Bounds band = Bounds::from_corner({30, 196 + 50 * static_cast<double>(row)}, {width - 60, 45});
            const Bounds key = cell_of(band, i % columns, columns, 5);
            const std::string_view letter = form_.keys.substr(i, 1);
            widgets.tile(
                key, [this, letter] { add(std::string(letter)); }, 0.07);
            engine::write(pen, letter, key.centre(), {21, widgets.theme().text, Weight::bold, Align::centre});
        }
        const Bounds buttons = Bounds::from_corner({30, foot + 10}, {width - 60, 52});
        widgets.button(cell_of(buttons, 0, 3, 12), words()["menu.erase"],
                       [this] { engine::drop_last_character(text_); });
        widgets.button(cell_of(buttons, 1, 3, 12), words()["menu.paste"],
                       [this] { paste_into(host_, std::bind_front(&TextEntry::add, this)); });
        widgets.button(
            cell_of(buttons, 2, 3, 12), words().in(form_.section, "accept"), [this] { form_.accept(text_); },
            Tone::primary);
        heading(widgets, words().in(form_.section, "title"), width);
    }

    Host& host_;

    TextForm form_;
    std::string text_;
    std::string composition_;
};

constexpr std::string_view name_keys = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-._ 1234567890";

std::string add_to_name(const std::string& text, const std::string& added) {
    const bool room = !text.empty() && engine::count_characters(text) < longest_name;
    return added == " " && room ? text + added : clean_name(text + added);
}

} // namespace

void open_text_entry(Ui& ui, Host& host, TextForm form, const std::string& text) {
    ui.screens().push(std::make_unique<TextEntry>(ui, host, std::move(form), text));
}

TextForm name_form(std::string_view section, const std::function<void(const std::string&)>& accept) {
    return {section, name_keys, add_to_name, [accept](const std::string& text) { accept(clean_name(text)); }};
}

} // namespace hopstone
