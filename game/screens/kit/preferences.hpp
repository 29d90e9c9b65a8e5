#pragma once

#include "engine/audio/mixer.hpp"
#include "engine/work/executor.hpp"
#include "game/files/folders.hpp"
#include "game/files/settings.hpp"
#include "game/screens/kit/host.hpp"
#include "game/screens/kit/notices.hpp"

#include <map>

namespace hopstone {

/// The player's settings, and all that follows from them: the looks, the language and the volume.
class Preferences {
public:
    struct Needs {
        Host& host;
        const Folders& folders;
        engine::Executor& executor;
        engine::Mixer& mixer;
        Notices& notices;
    };
    /// By their codes.
    using LanguageNames = std::map<std::string, std::string>;

    /// This reads the disk, and nothing else here waits for it. A `language` stands in for the
    /// player's setting until they change it.
    Preferences(const Needs& needs, const std::string& language);

    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] const Looks& looks() const { return looks_; }

    /// Applies the change, and saves it.
    void change(const std::function<void(Settings&)>& edit);
    [[nodiscard]] std::shared_future<LanguageNames> language_names() const;

    /// Takes in what has been read or saved. Returns whether the words have changed.
    bool update();

private:
    Preferences(const Needs& needs, const std::string& language, SettingsFile::Loaded loaded);
    [[nodiscard]] std::vector<std::string> wanted_languages(const std::string& first) const;
    void apply();

    Needs needs_;
    Settings settings_;
    Looks looks_;
    std::shared_future<Words> next_words_;
    std::deque<std::shared_future<void>> saves_;
    bool told_unsaved_ = false;
};

} // namespace hopstone
