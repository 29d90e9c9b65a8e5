#include "game/features/settings/settings.hpp"
#include "game/ui/controls.hpp"
#include "game/ui/menu_screen.hpp"

namespace hopstone {
namespace {

/// The entry `by` places on from `value`, going round at the ends.
template <typename List, typename T> T neighbour(const List& list, const T& value, int by) {
    const auto place = static_cast<std::size_t>(std::find(list.begin(), list.end(), value) - list.begin());
    return list[(place + (by > 0 ? 1 : list.size() - 1)) % list.size()];
}

class SettingsScreen final : public MenuScreen {
public:
    SettingsScreen(Ui& ui, Host& host, Preferences& preferences)
        : MenuScreen(ui), host_(host), preferences_(preferences) {
        reading_names_ = preferences.language_names().then([this](const Preferences::LanguageNames& names) {
            language_names_ = names;
            for (const auto& language : names) {
                languages_.push_back(language.first);
            }
            ui_.redraw();
        });
    }

    /// The music plays on, so that its volume can be judged.
    [[nodiscard]] bool animated() const override { return tab_ == Tab::display; }

    void handle(const InputEvent& event) override {
        if (binding_) {
            bind(event, *binding_);
        } else {
            MenuScreen::handle(event);
        }
    }

private:
    static constexpr double width = 620;

    enum class Tab : std::uint8_t { game, display, controls, data };

    /// The widgets of a tab, one under another.
    struct Rows {
        Widgets& widgets;
        int count = 0;

        Bounds next() { return Bounds::from_corner({28, 140 + 49 * count++}, {width - 56, 45}); }
    };

    struct Binding {
        Bindings Settings::*device;
        std::size_t control;
        bool operator==(const Binding&) const = default;
    };

    [[nodiscard]] const Settings& settings() const { return ui_.settings(); }

    void compose(Sheet& sheet) override {
        static constexpr std::array<std::string_view, 4> names{"game", "display", "controls", "data"};
        static constexpr std::array<double, 5> edges{28, 148, 348, 476, width - 24};
        Widgets widgets = begin_card(sheet, {width, 610});
        for (std::size_t i = 0; i < names.size(); ++i) {
            const auto tab = static_cast<Tab>(i);
            widgets.tab({{edges.at(i), 82}, {edges.at(i + 1) - 4, 126}}, words().in("settings", names.at(i)),
                        tab == tab_, [this, tab] { tab_ = tab; });
        }
        Rows rows{widgets};
        switch (tab_) {
        case Tab::game: compose_game(rows); break;
        case Tab::display: compose_display(rows); break;
        case Tab::controls: compose_controls(rows); break;
        case Tab::data: compose_data(rows); break;
        }
        heading(widgets, words()["menu.settings"], width);
    }

    void choice(Rows& rows, std::string_view name, std::string_view value,
                std::function<void(Settings&, int)> adjust) const {
        rows.widgets.chooser(rows.next(), words().in("settings", name), value,
                             [this, adjust = std::move(adjust)](int by) {
                                 preferences_.change([&](Settings& changed) { adjust(changed, by); });
                             });
    }

    void flag(Rows& rows, std::string_view name, bool Settings::*member) const {
        choice(rows, name, words()[settings().*member ? "settings.on" : "settings.off"],
               [member](Settings& changed, int) { changed.*member = !(changed.*member); });
    }

    void percentage(Rows& rows, std::string_view name, int Settings::*member, int low, int high) const {
        choice(rows, name, Phrase::format("{}%", settings().*member),
               [=](Settings& changed, int by) { changed.*member = std::clamp(changed.*member + 10 * by, low, high); });
    }

    void compose_game(Rows& rows) const {
        Widgets& widgets = rows.widgets;
        const auto named = language_names_.find(settings().language);
        choice(rows, "language", named != language_names_.end() ? named->second : words()["settings.automatic"],
               [this](Settings& changed, int by) { changed.language = neighbour(languages_, changed.language, by); });
        widgets.field(rows.next(), words()["name_entry.title"], settings().name, going_to<route::NameEntry>());
        choice(rows, "charge", words().in("charge", charge_style_names.at(static_cast<std::size_t>(settings().charge))),
               [](Settings& changed, int by) {
                   changed.charge = neighbour(std::array{ChargeStyle::hold, ChargeStyle::toggle, ChargeStyle::notches},
                                              changed.charge, by);
               });
        percentage(rows, "game_speed", &Settings::game_speed, 50, 100);
        flag(rows, "predicted_arc", &Settings::predicted_arc);
        flag(rows, "rumble", &Settings::rumble);
        const TextStyle note{.size = 18, .colour = widgets.theme().quiet, .max_width = width - 84};
        const double top = rows.next().centre().y + 6;
        const double height = engine::write_paragraph(widgets.pen(), jump_prompt(ui_), {42, top}, note);
        engine::write_paragraph(widgets.pen(), words()["settings.assists"], {42, top + height + 14}, note);
    }

    void compose_display(Rows& rows) const {
        percentage(rows, "music", &Settings::music, 0, 100);
        percentage(rows, "effects", &Settings::effects, 0, 100);
        flag(rows, "fullscreen", &Settings::fullscreen);
        if (host_.browser() == nullptr) {
            flag(rows, "vsync", &Settings::vsync);
        }
        choice(rows, "max_fps",
               settings().max_fps == 0 ? words().say("settings.automatic") : Phrase::format("{}", settings().max_fps),
               [](Settings& changed, int by) {
                   changed.max_fps = neighbour(std::array{0, 30, 60, 90, 120, 144, 240, 360}, changed.max_fps, by);
               });
        percentage(rows, "interface_scale", &Settings::interface_scale, 70, 150);
        flag(rows, "reduced_motion", &Settings::reduced_motion);
        flag(rows, "high_contrast", &Settings::high_contrast);
    }

    void compose_data(Rows& rows) const {
        Widgets& widgets = rows.widgets;
        Browser* browser = host_.browser();
        if (browser == nullptr) {
            widgets.field(rows.next(), words()["site_entry.title"], settings().site,
                          [this] { open_site_entry(ui_, host_, preferences_); });
        }
        const Bounds buttons = rows.next().moved({0, 12}).grown(3);
        widgets.button(cell_of(buttons, 0, browser != nullptr ? 2 : 1, 14), words()["data.export"],
                       going_to<route::ExportData>());
        if (browser != nullptr) {
            widgets.button(cell_of(buttons, 1, 2, 14), words()["data.import"], [browser] { browser->pick_file(); });
        }
        engine::write_paragraph(widgets.pen(), words()[browser != nullptr ? "data.in_page" : "data.on_desktop"],
                                {42, buttons.max.y + 40},
                                {.size = 18, .colour = widgets.theme().quiet, .max_width = width - 84});
    }

    [[nodiscard]] std::string button_of(Binding binding) const {
        const std::string& name = (settings().*binding.device).at(binding.control);
        const bool is_position =
            binding.device == &Settings::keys && goes_by_position(static_cast<Control>(binding.control), settings());
        return is_position ? host_.key_at(name) : name;
    }

    void compose_controls(Rows& rows) {
        Widgets& widgets = rows.widgets;
        for (std::size_t control = 0; control < control_names.size(); ++control) {
            const Bounds row = rows.next();
            engine::write(widgets.pen(), words().in("control", control_names.at(control)), {42, row.centre().y},
                          {.size = 20, .colour = widgets.theme().text, .max_width = 165});
            for (const Binding binding : {Binding{&Settings::keys, control}, Binding{&Settings::pad, control}}) {
                const bool key = binding.device == &Settings::keys;
                const Bounds cell = cell_of(row, key ? 1 : 2, 3, 8);
                const bool waiting = binding_ == binding;
                const Phrase request = words()[key ? "settings.press_key" : "settings.press_button"];
                const auto await_button = [this, binding] {
                    binding_ = binding;
                    ui_.screens().ignore_second_click();
                };
                widgets.tile(cell, await_button, 0.07);
                engine::write(
                    widgets.pen(), waiting ? request : button_label(button_of(binding), words()), cell.centre(),
                    {19, waiting ? widgets.theme().highlight : widgets.theme().text, Weight::bold, Align::centre, 165});
            }
        }
        widgets.link(rows.next().moved({0, 8}), words()["settings.reset"], [this] {
            preferences_.change([](Settings& changed) {
                changed.keys = Settings{}.keys;
                changed.pad = Settings{}.pad;
            });
        });
    }

    /// A button that is already in use trades places, so that no control is left without one.
    void bind(const InputEvent& event, Binding binding) {
        if (event.type != InputEvent::Type::press) {
            return;
        }
        binding_.reset();
        const Device wanted = binding.device == &Settings::keys ? Device::keyboard : Device::gamepad;
        const bool bindable = event.device == wanted && event.name != "escape" && !event.name.empty();
        if (!bindable) {
            return;
        }
        ui_.sounds().click();
        const std::optional<Control> taken = control_of(event, settings());
        const std::string old = button_of(binding);
        preferences_.change([&](Settings& changed) {
            Bindings& buttons = changed.*binding.device;
            std::replace(buttons.begin(), buttons.end(), event.name, old);
            if (taken && event.device == Device::keyboard &&
                settings().keys.at(static_cast<std::size_t>(*taken)) == event.position) {
                buttons.at(static_cast<std::size_t>(*taken)) = old;
            }
            buttons.at(binding.control) = event.name;
        });
    }

    Host& host_;
    Preferences& preferences_;
    engine::Callback reading_names_;
    Preferences::LanguageNames language_names_;
    std::vector<std::string> languages_{"auto"};
    Tab tab_ = Tab::game;
    std::optional<Binding> binding_;
};

} // namespace

void open_settings(Ui& ui, Host& host, Preferences& preferences) {
    ui.screens().push(std::make_unique<SettingsScreen>(ui, host, preferences));
}

} // namespace hopstone
