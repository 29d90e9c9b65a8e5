#include "game/features/settings/settings.hpp"
#include "game/ui/controls.hpp"
#include "game/ui/menu_screen.hpp"
#include "game/view/art/style/locale.hpp"
#include "game/view/scene/wording.hpp"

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
        : MenuScreen(ui, "settings"), host_(host), preferences_(preferences) {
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

    void use(std::string_view id, engine::ControlUse how) override {
        binding_ = how == engine::ControlUse::activate ? std::nullopt : binding_;
        MenuScreen::use(id, how);
    }

private:
    enum class Tab : std::uint8_t { game, display, access, controls, data };

    struct Binding {
        Bindings Settings::*device;
        std::size_t control;
        bool operator==(const Binding&) const = default;
    };

    [[nodiscard]] const Settings& settings() const { return ui_.settings(); }

    Widget describe() override {
        static constexpr std::array<std::string_view, 5> names{"game", "display", "access", "controls", "data"};
        std::vector<Choice> choices;
        for (const Tab tab : {Tab::game, Tab::display, Tab::access, Tab::controls, Tab::data}) {
            const std::string_view name = names.at(static_cast<std::size_t>(tab));
            choices.push_back(
                {std::string(name), std::string(words().in("settings", name)), [this, tab] { tab_ = tab; }});
        }
        const auto chosen = static_cast<std::size_t>(tab_);
        Widget top = page_size().x >= 340 ? tabs(choices, chosen) : selector("menu.settings", choices, chosen);
        if (page_size().x >= 340 && page_size().x < 520) {
            // Three and two look better than four and one.
            top.flow = engine::Flow::grid;
            top.columns = 3;
            top.fills_lines = true;
        }
        return page({.header = header(words()["menu.settings"]),
                     .top = std::move(top),
                     .body = describe_tab().spaced(space::tight),
                     .is_tall = true,
                     .list_id = Phrase::format("{}_list", names.at(chosen))});
    }

    Widget describe_tab() {
        switch (tab_) {
        case Tab::display: return describe_display();
        case Tab::access: return describe_access();
        case Tab::controls: return describe_controls();
        case Tab::data: return describe_data();
        case Tab::game: break;
        }
        return describe_game();
    }

    [[nodiscard]] Widget choice(std::string_view name, std::string_view value,
                                const std::function<void(Settings&, int)>& adjust,
                                double value_width = ui::wide_value) const {
        const auto change = [this, adjust](int by) {
            preferences_.change([&](Settings& changed) { adjust(changed, by); });
        };
        return ui::chooser(name, words().in("settings", name), value, change, value_width);
    }

    [[nodiscard]] Widget flag(std::string_view name, bool Settings::*member) const {
        const bool is_on = settings().*member;
        return ui::toggle(
            name, words().in("settings", name), is_on, words()[is_on ? "settings.on" : "settings.off"],
            [this, member, is_on] { preferences_.change([&](Settings& changed) { changed.*member = !is_on; }); });
    }

    [[nodiscard]] Widget percentage(std::string_view name, int Settings::*member, int low, int high) const {
        const auto adjust = [=](Settings& changed, int by) {
            // The lowest may lie between two tens.
            const int ten = by > 0 ? changed.*member / 10 + 1 : (changed.*member + 9) / 10 - 1;
            changed.*member = std::clamp(10 * ten, low, high);
        };
        return choice(name, words().percent(settings().*member), adjust, ui::narrow_value);
    }

    static Widget remark(std::string_view text) { return ui::note(text).padded({space::inset, space::tight}); }

    [[nodiscard]] Widget describe_game() const {
        const std::string language = code_among(languages_, settings().language).value_or("auto");
        const auto named = language_names_.find(language);
        const auto next_language = [this, language](Settings& changed, int by) {
            changed.language = neighbour(languages_, language, by);
        };
        const auto next_style = [](Settings& changed, int by) {
            changed.charge =
                neighbour(std::array{ChargeStyle::hold, ChargeStyle::toggle, ChargeStyle::notches}, changed.charge, by);
        };
        return ui::column(
            choice("language", named != language_names_.end() ? named->second : words()["settings.automatic"],
                   next_language),
            ui::value_row("name", words()["name_entry.title"], settings().name, going_to<route::NameEntry>()),
            choice("charge", words().in("charge", charge_style_names.at(static_cast<std::size_t>(settings().charge))),
                   next_style),
            percentage("game_speed", &Settings::game_speed, Settings::slowest_game_speed, 100),
            flag("predicted_arc", &Settings::predicted_arc), flag("rumble", &Settings::rumble),
            remark(jump_prompt(ui_)), remark(words()["settings.assists"]),
            words().code() != "en" ? remark(words().say("settings.translated", words().code() + ".toml")) : Widget{});
    }

    [[nodiscard]] Widget describe_access() const {
        const auto next_pace = [](Settings& changed, int by) {
            const int step = changed.scan_pace + by > 2000 ? 500 : 200;
            changed.scan_pace =
                std::clamp(changed.scan_pace + step * by, Settings::quickest_scan, Settings::slowest_scan);
        };
        const Phrase pace = words().say("play.seconds", settings().scan_pace / 1000, settings().scan_pace / 100 % 10);
        Widget all =
            ui::column(flag("one_switch", &Settings::one_switch),
                       settings().one_switch ? choice("scan_pace", pace, next_pace, ui::narrow_value) : Widget{},
                       remark(words()["settings.about_switch"]), flag("speech", &Settings::speech),
                       host_.browser() == nullptr ? remark(words()["settings.about_speech"]) : Widget{},
                       flag("by_ear", &Settings::by_ear), remark(words()["settings.about_ear"]));
        if (settings().by_ear) {
            all.add(ui::value_row("lesson", words()["lesson.title"], {}, going_to<route::EarLesson>()));
            all.add(ui::value_row("sound_delay", words()["delay.title"],
                                  words().say("play.charge", settings().sound_delay), going_to<route::SoundDelay>()));
        }
        return all;
    }

    [[nodiscard]] Widget describe_display() const {
        Browser* browser = host_.browser();
        const auto next_cap = [](Settings& changed, int by) {
            changed.max_fps = neighbour(std::array{0, 30, 60, 90, 120, 144, 240, 360}, changed.max_fps, by);
        };
        const int cap = settings().max_fps;
        // The interface's size comes first, so that it stays near the pointer as it changes.
        return ui::column(
            percentage("interface_scale", &Settings::interface_scale, 70, 150),
            percentage("music", &Settings::music, 0, 100), percentage("effects", &Settings::effects, 0, 100),
            browser == nullptr || browser->can_fill_screen() ? flag("fullscreen", &Settings::fullscreen) : Widget{},
            flag("reduced_motion", &Settings::reduced_motion), flag("high_contrast", &Settings::high_contrast),
            browser == nullptr ? flag("vsync", &Settings::vsync) : Widget{},
            choice("max_fps", cap == 0 ? words().say("settings.automatic") : Phrase::format("{}", cap), next_cap));
    }

    [[nodiscard]] Widget describe_data() const {
        Widget exporting = button("data.export", going_to<route::ExportData>());
        if (Browser* browser = host_.browser()) {
            return ui::column(
                remark(words()["data.in_page"]),
                ui::equal_row(std::move(exporting), button("data.import", [browser] { browser->pick_file(); })));
        }
        return ui::column(ui::value_row("site", words()["site_entry.title"], settings().site,
                                        [this] { open_site_entry(ui_, host_, preferences_); }),
                          remark(words()["data.on_desktop"]), std::move(exporting));
    }

    [[nodiscard]] std::string button_of(Binding binding) const {
        const std::string& name = (settings().*binding.device).at(binding.control);
        const bool is_position =
            binding.device == &Settings::keys && goes_by_position(static_cast<Control>(binding.control), settings());
        return is_position ? host_.key_at(name) : name;
    }

    Widget describe_binding(Binding binding) {
        const bool is_key = binding.device == &Settings::keys;
        const bool is_waiting = binding_ == binding;
        const Phrase request = words()[is_key ? "settings.press_key" : "settings.press_button"];
        const Phrase shown = is_waiting ? request : button_label(button_of(binding), words());
        const std::string_view control = control_names.at(binding.control);
        const auto await_button = [this, binding] {
            binding_ = binding;
            ui_.screens().ignore_second_click();
        };
        return ui::tile(fmt::format("{}_{}", is_key ? "key" : "pad", control),
                        ui::strong(shown).centred().with_ink(is_waiting ? Ink::highlight : Ink::text), await_button)
            .padded({space::tight, space::tight})
            .labelled(side_by_side(words().in("control", control), shown));
    }

    Widget describe_controls() {
        Widget rows = ui::column();
        for (std::size_t control = 0; control < control_names.size(); ++control) {
            rows.add(ui::equal_row(ui::text(words().in("control", control_names.at(control))).padded({space::tight, 0}),
                                   describe_binding({&Settings::keys, control}),
                                   describe_binding({&Settings::pad, control}))
                         .spaced(space::tight));
        }
        rows.add(link("settings.reset", [this] {
            preferences_.change([](Settings& changed) {
                changed.keys = Settings{}.keys;
                changed.pad = Settings{}.pad;
            });
        }));
        return rows;
    }

    /// A button that is already in use trades places, so that no control is left without one.
    void bind(const InputEvent& event, Binding binding) {
        if (event.type != InputEvent::Type::press) {
            return;
        }
        binding_.reset();
        const Device wanted = binding.device == &Settings::keys ? Device::keyboard : Device::gamepad;
        const bool bindable = event.device == wanted && event.name != "escape" && event.name != engine::back_button &&
                              !event.name.empty();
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
