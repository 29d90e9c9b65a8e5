#include "game/screens/controls.hpp"
#include "game/screens/menu_screen.hpp"
#include "game/screens/screens.hpp"

namespace hopstone {
namespace {

/// The entry `by` places on from `value`, going round at the ends.
template <typename List, typename T> T neighbour(const List& list, const T& value, int by) {
    const auto place = static_cast<std::size_t>(std::find(list.begin(), list.end(), value) - list.begin());
    return list[(place + (by > 0 ? 1 : list.size() - 1)) % list.size()];
}

class SettingsScreen final : public MenuScreen {
public:
    explicit SettingsScreen(Game& game) : MenuScreen(game) {
        for (const std::string& code : Words::languages(game.languages_folder())) {
            languages_.push_back(code);
            language_names_[code] = Words(game.languages_folder(), code)["language.name"];
        }
    }

    /// The music plays on, so that its volume can be judged.
    [[nodiscard]] bool animated() const override { return tab_ == 1; }

    void handle(const InputEvent& event) override { binding_ ? bind(event, *binding_) : MenuScreen::handle(event); }

    void draw(DrawList& list) override {
        static constexpr std::array<std::string_view, 3> tabs{"game", "display", "controls"};
        Widgets ui = begin_card(page_of(list, game_.looks), {width, 610});
        for (std::size_t i = 0; i < tabs.size(); ++i) {
            ui.tab(cell_of({{28, 82}, {width - 28, 126}}, i, tabs.size(), 4), words().in("settings", tabs.at(i)),
                   i == tab_, [this, i] { tab_ = i; });
        }
        rows_ = 0;
        tab_ == 0 ? draw_game(ui) : tab_ == 1 ? draw_display(ui) : draw_controls(ui);
        heading(ui, words()["menu.settings"], width);
    }

private:
    static constexpr double width = 620;

    struct Binding {
        Bindings Settings::*device;
        std::size_t control;
        bool operator==(const Binding&) const = default;
    };

    [[nodiscard]] const Settings& settings() const { return game_.settings(); }
    Bounds next_row() { return Bounds::from_corner({28, 140 + 49 * rows_++}, {width - 56, 45}); }

    void choice(Widgets& ui, std::string_view name, std::string_view value,
                std::function<void(Settings&, int)> adjust) {
        ui.chooser(next_row(), words().in("settings", name), value, [this, adjust = std::move(adjust)](int by) {
            game_.change_settings([&](Settings& changed) { adjust(changed, by); });
        });
    }

    void flag(Widgets& ui, std::string_view name, bool Settings::*member) {
        choice(ui, name, words()[settings().*member ? "settings.on" : "settings.off"],
               [member](Settings& changed, int) { changed.*member = !(changed.*member); });
    }

    void percentage(Widgets& ui, std::string_view name, int Settings::*member, int low, int high) {
        choice(ui, name, Phrase::format("{}%", settings().*member),
               [=](Settings& changed, int by) { changed.*member = std::clamp(changed.*member + 10 * by, low, high); });
    }

    void draw_game(Widgets& ui) {
        const auto named = language_names_.find(settings().language);
        choice(ui, "language", named != language_names_.end() ? named->second : words()["settings.automatic"],
               [this](Settings& changed, int by) { changed.language = neighbour(languages_, changed.language, by); });
        ui.field(next_row(), words()["name_entry.title"], settings().name, [this] { open_name_entry(game_); });
        choice(ui, "charge", words().in("charge", charge_style_names.at(static_cast<std::size_t>(settings().charge))),
               [](Settings& changed, int by) {
                   changed.charge = neighbour(std::array{ChargeStyle::hold, ChargeStyle::toggle, ChargeStyle::notches},
                                              changed.charge, by);
               });
        percentage(ui, "game_speed", &Settings::game_speed, 50, 100);
        flag(ui, "predicted_arc", &Settings::predicted_arc);
        flag(ui, "rumble", &Settings::rumble);
        const Lettering note{.size = 18, .colour = ui.theme().quiet, .max_width = width - 84};
        const double top = next_row().centre().y + 6;
        const double height = engine::write_paragraph(ui.pen(), jump_prompt(game_), {42, top}, note);
        engine::write_paragraph(ui.pen(), words()["settings.assists"], {42, top + height + 14}, note);
    }

    void draw_display(Widgets& ui) {
        percentage(ui, "music", &Settings::music, 0, 100);
        percentage(ui, "effects", &Settings::effects, 0, 100);
        flag(ui, "fullscreen", &Settings::fullscreen);
        flag(ui, "vsync", &Settings::vsync);
        choice(ui, "max_fps",
               settings().max_fps == 0 ? words().say("settings.automatic") : Phrase::format("{}", settings().max_fps),
               [](Settings& changed, int by) {
                   changed.max_fps = neighbour(std::array{0, 30, 60, 90, 120, 144, 240, 360}, changed.max_fps, by);
               });
        percentage(ui, "interface_scale", &Settings::interface_scale, 70, 150);
        flag(ui, "reduced_motion", &Settings::reduced_motion);
        flag(ui, "high_contrast", &Settings::high_contrast);
    }

    void draw_controls(Widgets& ui) {
        for (std::size_t control = 0; control < control_names.size(); ++control) {
            const Bounds row = next_row();
            engine::write(ui.pen(), words().in("control", control_names.at(control)), {42, row.centre().y},
                          {.size = 20, .colour = ui.theme().text, .max_width = 165});
            for (const Binding binding : {Binding{&Settings::keys, control}, Binding{&Settings::pad, control}}) {
                const bool key = binding.device == &Settings::keys;
                const Bounds cell = cell_of(row, key ? 1 : 2, 3, 8);
                const bool waiting = binding_ == binding;
                ui.tile(
                    cell, [this, binding] { binding_ = binding; }, 0.07);
                engine::write(ui.pen(),
                              waiting ? words().say(key ? "settings.press_key" : "settings.press_button")
                                      : button_label((settings().*binding.device).at(control), words()),
                              cell.centre(),
                              {19, waiting ? ui.theme().highlight : ui.theme().text, Weight::bold, Align::centre, 165});
            }
        }
        ui.link(next_row().moved({0, 8}), words()["settings.reset"], [this] {
            game_.change_settings([](Settings& changed) {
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
        if (event.device != wanted || event.name == "escape" || event.name.empty()) {
            return;
        }
        game_.sounds.click();
        game_.change_settings([&](Settings& changed) {
            Bindings& buttons = changed.*binding.device;
            const std::string old = buttons.at(binding.control);
            std::replace(buttons.begin(), buttons.end(), event.name, old);
            buttons.at(binding.control) = event.name;
        });
    }

    std::vector<std::string> languages_{"auto"};
    std::map<std::string, std::string> language_names_;
    std::size_t tab_ = 0;
    int rows_ = 0;
    std::optional<Binding> binding_;
};

} // namespace

void open_settings(Game& game) {
    game.screens.push(std::make_unique<SettingsScreen>(game));
}

} // namespace hopstone
