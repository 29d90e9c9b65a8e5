#include "game/screens/game.hpp"

#include "game/screens/screens.hpp"

#include <fmt/format.h>

namespace hopstone {
namespace {

constexpr double settling_ms = 400;
constexpr std::size_t most_complaints_shown = 3;
constexpr std::array<std::string_view, 5> trouble_names{"", "restored", "started_afresh", "newer", "cannot_save"};

} // namespace

Game::Game(Host& given_host, Folders given_folders, std::string language)
    : settings_file_(given_folders.data), loaded_(settings_file_.load()), language_(std::move(language)),
      host(given_host), folders(std::move(given_folders)), looks{Lands(folders.assets + "/lands.toml"), load_words()},
      archive(folders.data), old_hints_(archive.ask([](Store& store) { return store.hints_seen(); })) {
    apply_settings();
    const auto known = Words::languages(languages_folder());
    if (settings().language != "auto" && std::find(known.begin(), known.end(), settings().language) == known.end()) {
        loaded_.complaints.push_back(fmt::format("{}/settings.toml: 'language' is \"{}\", but must be one of auto, {}",
                                                 folders.data, settings().language, fmt::join(known, ", ")));
    }
    for (std::size_t i = 0; i < loaded_.complaints.size(); ++i) {
        host.complain(loaded_.complaints[i]);
        if (i < most_complaints_shown) {
            notify(words().say("notice.bad_setting", loaded_.complaints[i]));
        }
    }
}

Words Game::load_words() const {
    std::vector<std::string> wanted = host.languages();
    wanted.insert(wanted.begin(), {language_, settings().language});
    const auto known = Words::languages(languages_folder());
    const auto found = std::find_first_of(wanted.begin(), wanted.end(), known.begin(), known.end());
    return {languages_folder(), found != wanted.end() ? *found : "en"};
}

void Game::apply_settings() {
    looks.interface_scale = settings().interface_scale / 100.0;
    looks.reduced_motion = settings().reduced_motion;
    looks.high_contrast = settings().high_contrast;
    mixer.set_volume(engine::Bus::music, settings().music / 100.0);
    mixer.set_volume(engine::Bus::effects, settings().effects / 100.0);
}

void Game::change_settings(const std::function<void(Settings&)>& change) {
    const Settings before = settings();
    change(loaded_.settings);
    if (settings() == before) {
        return;
    }
    if (settings().language != before.language) {
        language_.clear();
        looks.words = load_words();
    }
    apply_settings();
    try {
        settings_file_.save(before, settings());
    } catch (const std::runtime_error& error) {
        if (!std::exchange(told_of_unsaved_settings_, true)) {
            notify(words().say("notice.settings_unsaved", error.what()));
        }
    }
}

bool Game::hint_seen(std::string_view name) const {
    return old_hints_.get() == nullptr || old_hints_.get()->contains(name) || new_hints_.contains(name);
}

void Game::note_hint(std::string_view name) {
    new_hints_.emplace(name);
    archive.post([name = std::string(name)](Store& store) { store.note_hint(name); });
}

void Game::handle(const InputEvent& event) {
    using Type = InputEvent::Type;
    refresh();
    if (event.type == Type::press || event.type == Type::repeat || event.type == Type::stick) {
        device_ = event.device;
    }
    if (event.type == Type::drop) {
        open_dropped_file(*this, event.name);
    }
    screens.handle(event);
}

void Game::update(double now, bool visible) {
    now_ = now;
    screens.update(now);
    if (const auto notice = archive.take_notice()) {
        const std::string_view trouble = trouble_names.at(static_cast<std::size_t>(notice->trouble));
        const Phrase text = words().say(Phrase::format("notice.{}", trouble), notice->detail);
        host.complain(text);
        notify(text);
    }
    if (notices_.update(now)) {
        refresh();
    }
    if (visible && has_drawn_ && screens.animated() && settings().music > 0) {
        music_.play(tune_, now / 1000);
    } else {
        music_.stop();
    }
}

void Game::draw(DrawList& list) {
    screens.draw(list);
    notices_.draw(page_of(list, looks), now_);
    has_drawn_ = true;
}

bool Game::needs_drawing() const {
    return !has_drawn_ || screens.animated() || now_ - refreshed_at_ < settling_ms;
}

} // namespace hopstone
