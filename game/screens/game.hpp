#pragma once

#include "engine/ui/screen_stack.hpp"
#include "game/records/archive.hpp"
#include "game/records/settings.hpp"
#include "game/screens/host.hpp"
#include "game/screens/notices.hpp"
#include "game/sound/music.hpp"
#include "game/sound/sounds.hpp"

namespace hopstone {

using engine::Device;
using engine::InputEvent;

struct Folders {
    std::string assets;
    /// The player's own.
    std::string data;
};

/// The stack of screens and all that they share. It has no window: it is given input and the time,
/// and fills a draw list.
class Game {
    // Declared first, since the members below are made from them.
    SettingsFile settings_file_;
    SettingsFile::Loaded loaded_;
    std::string language_;

public:
    /// A `language` stands in for the player's setting until they change it.
    Game(Host& given_host, Folders given_folders, std::string language = {});

    void handle(const InputEvent& event);
    /// `now` is the wall clock, in milliseconds. Nothing moves or sounds unless the window is `visible`.
    void update(double now, bool visible = true);
    void draw(DrawList& list);

    /// Whether the last picture is out of date.
    [[nodiscard]] bool needs_drawing() const;
    /// Has the picture drawn for long enough to finish any transition.
    void refresh() { refreshed_at_ = now_; }
    [[nodiscard]] bool has_drawn() const { return has_drawn_; }
    [[nodiscard]] double now() const { return now_; }
    /// The one that was last used.
    [[nodiscard]] Device device() const { return device_; }

    [[nodiscard]] const Settings& settings() const { return loaded_.settings; }
    /// Applies the change at once, and saves it.
    void change_settings(const std::function<void(Settings&)>& change);
    [[nodiscard]] std::string languages_folder() const { return folders.assets + "/languages"; }
    [[nodiscard]] const Words& words() const { return looks.words; }

    void notify(std::string_view text) { notices_.add(text); }
    /// The scene says which land's music suits it.
    void set_tune(const Tune& tune) { tune_ = tune; }

    [[nodiscard]] bool hint_seen(std::string_view name) const;
    void note_hint(std::string_view name);

    Host& host;
    const Folders folders;
    Looks looks;
    engine::Mixer mixer;
    Sounds sounds{mixer};
    Archive archive;
    engine::ScreenStack screens;

private:
    [[nodiscard]] Words load_words() const;
    void apply_settings();

    Music music_{mixer};
    Tune tune_;
    Notices notices_;
    Pending<std::set<std::string, std::less<>>> old_hints_;
    std::set<std::string, std::less<>> new_hints_;
    Device device_ = Device::mouse;
    double now_ = 0;
    double refreshed_at_ = 0;
    bool has_drawn_ = false;
    bool told_of_unsaved_settings_ = false;
};

} // namespace hopstone
