#include "engine/core/text.hpp"
#include "game/screens/kit/choice_screen.hpp"
#include "game/screens/kit/handover.hpp"
#include "game/screens/kit/menu_screen.hpp"
#include "game/screens/menus/menus.hpp"
#include "game/sim/rulesets/courses.hpp"
#include "game/sim/rulesets/seeds.hpp"
#include "game/sim/runs/player_name.hpp"
#include "game/sim/sharing/board_link.hpp"
#include "game/sim/sharing/link.hpp"

namespace hopstone {
namespace {

/// A line to type or paste, with keys on the screen for a gamepad or a finger.
class TextEntry final : public MenuScreen {
public:
    struct Form {
        /// A section of the language files, with a title, a note and a name for the button.
        std::string_view section;
        std::string_view keys;
        /// The text, once something has been added to it.
        std::function<std::string(const std::string& text, const std::string& added)> add;
        std::function<void(const std::string& text)> accept;
        /// In place of the section's.
        std::string note{};
    };

    TextEntry(const Kit& kit, Host& host, Form form, const std::string& text)
        : MenuScreen(kit), host_(host), form_(std::move(form)), text_(form_.add({}, text)) {
        focus_only_for_gamepad();
    }

    void set_on_top(bool on_top) override {
        MenuScreen::set_on_top(on_top);
        host_.accept_text(on_top);
        composition_.clear();
    }

    void update(double now) override {
        MenuScreen::update(now);
        show_caret();
    }

    void handle(const InputEvent& event) override {
        const bool is_stroke = event.type == InputEvent::Type::press || event.type == InputEvent::Type::repeat;
        if (is_stroke && event.device == Device::keyboard && !composition_.empty()) {
            // The keys are the input method's until it has done.
            return;
        }
        const bool entered = event.presses("return") || event.presses("keypad enter");
        const bool accepted = (entered && !menu_.focused()) || event.presses("pad_start");
        if (event.type == InputEvent::Type::composition) {
            composition_ = engine::printable(engine::first_characters(event.name, 2 * longest_name));
        } else if (event.type == InputEvent::Type::text) {
            composition_.clear();
            add_(event.name);
        } else if (event.strikes("backspace") || event.presses("pad_x")) {
            engine::drop_last_character(text_);
        } else if (event.presses("v") && event.control) {
            add_(host_.paste());
        } else if (accepted) {
            form_.accept(text_);
        } else if (event.name != "space") {
            MenuScreen::handle(event);
        }
    }

private:
    /// Returns the place of what is being composed, which is the caret's if nothing is.
    [[nodiscard]] Bounds draw_text(const Widgets& ui, const Bounds& well) const {
        const Pen& pen = ui.pen();
        const std::string shown = text_ + composition_;
        const Lettering style{
            .size = 28, .colour = ui.theme().text, .weight = Weight::bold, .max_width = well.size().x - 44};
        pen.box(well, engine::black.faded(0.35), 12);
        engine::write(pen, shown, {48, well.centre().y}, style);
        const double end = 51 + engine::text_width(pen, shown, style);
        const double whole = engine::text_width(pen, shown, {.weight = Weight::bold});
        const double composed = engine::text_width(pen, composition_, {.weight = Weight::bold});
        const double start = end - (end - 51) * composed / std::max(whole, 1.0);
        pen.line({end, well.min.y + 15}, {end, well.max.y - 15}, ui.theme().highlight, 2.5);
        if (!composition_.empty()) {
            pen.line({start - 3, well.max.y - 10}, {end - 4, well.max.y - 10}, ui.theme().highlight, 2);
        }
        return {{start, well.min.y}, {end + 2, well.max.y}};
    }

    void compose(Sheet& sheet) const override {
        constexpr double width = 580;
        constexpr std::size_t columns = 10;
        const std::size_t rows = (form_.keys.size() + columns - 1) / columns;
        const double foot = 200 + 50 * static_cast<double>(rows);
        Widgets ui = begin_card(sheet, {width, foot + 90});
        const Pen& pen = ui.pen();
        engine::write(pen, form_.note.empty() ? words().in(form_.section, "note") : form_.note, {32, 92},
                      {.size = 18, .colour = ui.theme().quiet, .max_width = width - 64});

        sheet.caret = pen.to_pixels(draw_text(ui, Bounds::from_corner({30, 120}, {width - 60, 60})));

        for (std::size_t i = 0; i < form_.keys.size(); ++i) {
            const std::size_t row = i / columns;
            const Bounds band = Bounds::from_corner({30, 196 + 50 * static_cast<double>(row)}, {width - 60, 45});
            const Bounds key = cell_of(band, i % columns, columns, 5);
            const std::string_view letter = form_.keys.substr(i, 1);
            ui.tile(
                key, [this, letter] { add_(std::string(letter)); }, 0.07);
            engine::write(pen, letter, key.centre(), {21, ui.theme().text, Weight::bold, Align::centre});
        }
        const Bounds buttons = Bounds::from_corner({30, foot + 10}, {width - 60, 52});
        ui.button(cell_of(buttons, 0, 3, 12), words()["menu.erase"], erase_);
        ui.button(cell_of(buttons, 1, 3, 12), words()["menu.paste"], [this] { paste_into(host_, add_); });
        ui.button(
            cell_of(buttons, 2, 3, 12), words().in(form_.section, "accept"), [this] { form_.accept(text_); },
            Tone::primary);
        heading(ui, words().in(form_.section, "title"), width);
    }

    Host& host_;

    Form form_;
    std::string text_;
    std::string composition_;

    std::function<void(const std::string&)> add_ = [this](const std::string& added) {
        text_ = form_.add(text_, added);
    };
    std::function<void()> erase_ = [this] { engine::drop_last_character(text_); };
};

constexpr std::string_view name_keys = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-._ 1234567890";
constexpr std::string_view seed_keys = "1234567890ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t longest_seed = 20;

bool is_letter_or_digit(char byte) {
    return (byte >= '0' && byte <= '9') || (byte >= 'A' && byte <= 'Z');
}

/// The last word that is a seed, as in a copied result.
std::optional<std::string> last_seed_in(std::string_view text) {
    for (auto end = text.rbegin(); end != text.rend();) {
        end = std::find_if(end, text.rend(), is_letter_or_digit);
        const auto start = std::find_if_not(end, text.rend(), is_letter_or_digit);
        std::string word(start.base(), end.base());
        if (parse_seed(word)) {
            return word;
        }
        end = start;
    }
    return std::nullopt;
}

/// What is typed is added, and a seed that is pasted takes the place of what was there.
std::string add_to_seed(const std::string& text, const std::string& added) {
    const std::string pasted = engine::upper_case(without_addresses(added));
    std::string bare = pasted;
    std::erase_if(bare, [](char byte) { return !is_letter_or_digit(byte); });
    if (engine::count_characters(added) == 1) {
        return (text + bare).substr(0, longest_seed);
    }
    const std::string seed = parse_seed(pasted) ? bare : last_seed_in(pasted).value_or(text);
    return seed.size() <= longest_seed ? seed : text;
}

std::string add_to_name(const std::string& text, const std::string& added) {
    const bool room = !text.empty() && engine::count_characters(text) < longest_name;
    return added == " " && room ? text + added : clean_name(text + added);
}

} // namespace

std::unique_ptr<engine::Screen> name_entry(const Kit& kit, Host& host, Preferences& preferences, AsyncStore& store) {
    const auto accept = [&stack = kit.stack, &preferences, &store](const std::string& text) {
        const std::string name = clean_name(text);
        preferences.change([&](Settings& settings) { settings.name = name; });
        store.post([name](Store& store) { store.name_unnamed_runs(name); });
        stack.pop();
    };
    const TextEntry::Form form{"name_entry", name_keys, add_to_name, accept};
    return std::make_unique<TextEntry>(kit, host, form, kit.settings.name);
}

std::unique_ptr<engine::Screen> board_name_entry(const Kit& kit, Host& host, std::string_view section,
                                                 const Phrase& note, const std::string& name,
                                                 std::function<void(const std::string&)> accept) {
    const TextEntry::Form form{section, name_keys, add_to_name, std::move(accept), std::string(note.view())};
    return std::make_unique<TextEntry>(kit, host, form, name);
}

std::unique_ptr<engine::Screen> site_entry(const Kit& kit, Host& host, Preferences& preferences) {
    const auto add = [](const std::string& text, const std::string& added) {
        const bool is_pasted = added.size() > 1;
        return is_pasted ? site_in(added).value_or(text) : engine::printable(text + added).substr(0, 200);
    };
    const auto accept = [kit, &preferences](const std::string& text) {
        const std::optional<std::string> site = site_in(text);
        if (!site && !text.empty()) {
            open_choice(kit, kit.looks.words["site_entry.refused"], kit.looks.words["site_entry.note"], {});
            return;
        }
        preferences.change([&](Settings& settings) { settings.site = site.value_or(""); });
        kit.stack.pop();
    };
    const TextEntry::Form form{"site_entry", "abcdefghijklmnopqrstuvwxyz-.:/1234567890", add, accept};
    return std::make_unique<TextEntry>(kit, host, form, kit.settings.site);
}

std::unique_ptr<engine::Screen> seed_entry(const Kit& kit, Host& host, Navigator& navigator, const std::string& typed) {
    const auto accept = [kit, &navigator](const std::string& text) {
        const Words& words = kit.looks.words;
        const std::optional<std::uint64_t> seed = parse_seed(text);
        if (!seed && !text.empty()) {
            open_choice(kit, words["seed_entry.refused"], words.say("seed_entry.example", example_code), {});
        } else if (seed && ruleset_numbered(rules_owning(*seed)) == nullptr) {
            open_choice(kit, words["seed_entry.refused"], words.say("seed_entry.newer", example_code), {});
        } else {
            navigator.start({.seed = seed});
        }
    };
    const auto add = [&navigator](const std::string& text, const std::string& added) {
        if (mentions_challenge(added) || board_link_in(added)) {
            navigator.race_pasted(added);
            return text;
        }
        return add_to_seed(text, added);
    };
    return std::make_unique<TextEntry>(kit, host, TextEntry::Form{"seed_entry", seed_keys, add, accept}, typed);
}

} // namespace hopstone
