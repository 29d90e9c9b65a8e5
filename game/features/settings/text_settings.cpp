#include "game/features/settings/settings.hpp"
#include "game/sim/sharing/link.hpp"
#include "game/ui/choice_screen.hpp"
#include "game/ui/text_entry.hpp"

namespace hopstone {

void open_name_entry(Ui& ui, Host& host, Preferences& preferences, AsyncStore& store,
                     const std::function<void()>& then) {
    const auto accept = [&ui, &preferences, &store, then](const std::string& name) {
        preferences.change([&](Settings& settings) { settings.name = name; });
        store.post([name](Store& opened) { opened.name_unnamed_runs(name); });
        ui.screens().pop();
        if (then) {
            then();
        }
    };
    open_text_entry(ui, host, name_form(then ? "share_name" : "name_entry", accept), ui.settings().name);
}

void open_site_entry(Ui& ui, Host& host, Preferences& preferences) {
    constexpr std::size_t longest_address = 200;
    const auto read_paste = [](const std::string& pasted) { return site_in(pasted).value_or(pasted); };
    const auto accept = [&ui, &preferences](const std::string& text) {
        const std::optional<std::string> site = site_in(text);
        if (!site && !text.empty()) {
            open_choice(ui, ui.words()["site_entry.refused"], ui.words()["site_entry.note"], {});
            return;
        }
        preferences.change([&](Settings& settings) { settings.site = site.value_or(""); });
        ui.screens().pop();
    };
    open_text_entry(ui, host,
                    {"site_entry", "abcdefghijklmnopqrstuvwxyz-.:/1234567890", longest_address, accept, read_paste},
                    ui.settings().site);
}

} // namespace hopstone
