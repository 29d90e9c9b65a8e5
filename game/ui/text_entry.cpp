#include "game/ui/text_entry.hpp"

#include "engine/core/text.hpp"
#include "game/sim/runs/player_name.hpp"
#include "game/ui/handover.hpp"
#include "game/ui/menu_screen.hpp"
#include "game/ui/text_field.hpp"

namespace hopstone {
namespace {

using engine::TextEditor;

class TextEntry final : public MenuScreen {
public:
    TextEntry(Ui& ui, Host& host, TextForm form, const std::string& text)
        : MenuScreen(ui, "text_entry"), host_(host), form_(std::move(form)),
          field_(ui, host, "text", title(), text, form_.longest) {
        focus_only_for_gamepad();
    }

    // A phone shows its keyboard only if the field appears within the press that asked for it.
    void set_on_top(bool on_top) override {
        MenuScreen::set_on_top(on_top);
        refresh();
    }

    [[nodiscard]] std::optional<engine::Typing> typing() const override {
        // A page's own field would take the switch's presses, and raise a keyboard over the game's.
        if (ui_.settings().one_switch && host_.browser() != nullptr) {
            return std::nullopt;
        }
        std::optional<engine::Typing> typing = field_.typing(menu_);
        if (typing) {
            typing->reads_paste = form_.read_paste != nullptr;
        }
        return typing;
    }

    void handle(const InputEvent& event) override {
        const bool is_on_a_button = menu_.focused() != nullptr && menu_.focused()->role != engine::Role::field;
        const bool moves_focus = is_on_a_button && engine::menu_direction(event) != Vec2{0, 0};
        const bool is_entered = event.presses("return") || event.presses("keypad enter");
        if (is_paste(event)) {
            take_pasted(host_.paste());
            return;
        }
        const bool is_typed = !moves_focus && field_.handle(event);
        if (is_typed && event.device == Device::keyboard) {
            menu_.clear_focus();
        } else if ((is_entered && !is_on_a_button) || event.presses("pad_start")) {
            accept();
        } else if (!is_typed && event.name != "space") {
            MenuScreen::handle(event);
        }
    }

private:
    [[nodiscard]] std::string_view title() const {
        return form_.title.empty() ? words().in(form_.section, "title") : form_.title;
    }

    void accept() const { form_.accept(std::string(field_.text())); }

    void take_pasted(const std::string& pasted) {
        if (!form_.read_paste) {
            field_.edit([&](TextEditor& editor) { editor.insert(engine::trimmed(pasted)); });
        } else if (const std::optional<std::string> whole = form_.read_paste(pasted)) {
            field_.edit([&](TextEditor& editor) {
                editor.select_all();
                editor.insert(*whole);
            });
        }
    }

    // The keys stay once they have come, so that nothing moves under a player who changes hands.
    void advance(double /*now*/) override { has_keys_ = has_keys_ || needs_keys(); }

    [[nodiscard]] bool needs_keys() const {
        const Device device = ui_.display().device;
        return ui_.settings().one_switch || device == Device::gamepad ||
               (device == Device::touch && host_.browser() == nullptr);
    }

    Widget describe_keys() {
        constexpr std::size_t most_columns = 10;
        Widget keys = ui::grid(most_columns).spaced(space::tight);
        keys.is_scanned_by_line = true;
        for (const char key : form_.keys) {
            const std::string letter = is_lower_case_ ? engine::lower_case({&key, 1}) : std::string(1, key);
            const auto type = [this, letter] { field_.edit([&](TextEditor& editor) { editor.insert(letter); }); };
            Widget made = ui::button(fmt::format("key_{}", key), letter, type, Skin::tile).padded({0, 0});
            if (key == ' ') {
                made.label = words()["button.space"];
                made.paint = [](const Pen& pen, Vec2 size, const Theme& theme) {
                    pen.at(size / 2.0).lines({{-8, 1}, {-8, 5}, {8, 5}, {8, 1}}, theme.text, 2);
                };
            }
            made.first_focus = keys.children.empty() ? engine::FirstFocus::preferred : engine::FirstFocus::usual;
            keys.add(std::move(made));
        }
        const auto erase = [this] { field_.edit([](TextEditor& editor) { editor.erase(); }); };
        return ui::column(std::move(keys),
                          ui::equal_row(ui::button("case", "A a", [this] { is_lower_case_ = !is_lower_case_; }),
                                        button("menu.erase", erase)),
                          ui::note(ui_.display().device == Device::gamepad ? words()["hint.typing_gamepad"] : ""));
    }

    Widget describe() override {
        const auto paste = [this] { paste_into(host_, std::bind_front(&TextEntry::take_pasted, this)); };
        Widget done = ui::button(
            "accept", words().in(form_.section, "accept"), [this] { accept(); }, Skin::primary);
        Widget about = ui::note(form_.note.empty() ? words().in(form_.section, "note") : form_.note, type_size::body);
        return page({.header = header(title()),
                     .top = field_.describe(),
                     .body = ui::column(std::move(about), has_keys_ ? describe_keys() : Widget{}),
                     .footer = ui::equal_row(button("menu.paste", paste), std::move(done))});
    }

    Host& host_;
    TextForm form_;
    TextField field_;
    bool has_keys_ = needs_keys();
    bool is_lower_case_ = false;
};

} // namespace

void open_text_entry(Ui& ui, Host& host, TextForm form, const std::string& text) {
    ui.screens().push(std::make_unique<TextEntry>(ui, host, std::move(form), text));
}

TextForm name_form(std::string_view section, const std::function<void(const std::string&)>& accept) {
    return {section, word_keys, longest_name, [accept](const std::string& text) { accept(clean_name(text)); }};
}

} // namespace hopstone
