#pragma once

#include "engine/audio/mixer.hpp"
#include "engine/work/executor.hpp"
#include "game/files/folders.hpp"
#include "game/files/settings.hpp"
#include "game/ui/host.hpp"
#include "game/ui/notices.hpp"

#include <map>

namespace hopstone {

/// The player's settings, and all that follows from them: the looks, the language and the volume.
class Preferences {
public:
    /// The names of the languages, by their codes.
    using LanguageNames = std::map<std::string, std::string>;

    /// This reads the disk, and nothing else here waits for it. A `language` stands in for the
    /// player's setting until they change it.
    Preferences(Host& host, const Folders& folders, engine::Executor& executor, engine::Mixer& mixer, Notices& notices,
                std::string language);

    [[nodiscard]] const Settings& settings() const { return file_.settings; }
    [[nodiscard]] const Looks& looks() const { return looks_; }

    /// `listener` is called whenever the words have changed, which is a moment after the language has.
    void listen_for_words(std::function<void()> listener) { words_listener_ = std::move(listener); }

    /// Reads the language's file again. A page fetches it only once it is wanted.
    void reload_words();
    void set_surface(const Surface& surface) { looks_.surface = surface; }

    /// Applies the change, and saves it.
    void change(const std::function<void(Settings&)>& edit);
    [[nodiscard]] engine::Task<LanguageNames> language_names() const;

private:
    [[nodiscard]] std::vector<std::string> wanted_languages() const;
    void report_mistakes(std::vector<std::string> mistakes) const;
    void apply();
    void tell_unsaved(const std::exception& error);

    Host& host_;
    const Folders& folders_;
    engine::Executor& executor_;
    engine::Mixer& mixer_;
    Notices& notices_;
    SettingsFile::Loaded file_;
    std::string language_override_;
    Looks looks_;
    std::function<void()> words_listener_;
    engine::Callback next_words_;
    engine::CallbackSet saves_;
    bool told_unsaved_ = false;
};

} // namespace hopstone
