#include "game/ui/preferences.hpp"

#include "game/ui/faults.hpp"
#include "game/view/art/style/language_file.hpp"
#include "game/view/art/style/locale.hpp"

#include <fmt/ranges.h>

namespace hopstone {
namespace {

constexpr std::size_t most_complaints_shown = 3;

Words first_known(const std::string& folder, const std::vector<std::string>& wanted) {
    return {folder, best_language(wanted, languages_in(folder))};
}

} // namespace

Preferences::Preferences(Host& host, const Folders& folders, engine::Executor& executor, engine::Mixer& mixer,
                         Notices& notices, std::string language)
    : host_(host), folders_(folders), executor_(executor), mixer_(mixer), notices_(notices),
      file_(SettingsFile(folders.data).load([&](const std::string& button) { return host.can_bind(button); })),
      language_override_(std::move(language)),
      looks_{Lands(folders.assets + "/lands.toml"), first_known(folders.languages(), wanted_languages())} {
    apply();
    report_mistakes(file_.complaints);
}

void Preferences::report_mistakes(std::vector<std::string> mistakes) const {
    const auto known = languages_in(folders_.languages());
    if (file_.settings.language != "auto" && !code_among(known, file_.settings.language)) {
        mistakes.push_back(fmt::format("{}/settings.toml: 'language' is \"{}\", but must be one of auto, {}",
                                       folders_.data, file_.settings.language, fmt::join(known, ", ")));
    }
    for (std::size_t i = 0; i < mistakes.size(); ++i) {
        host_.report_error(mistakes[i]);
        if (i < most_complaints_shown) {
            notices_.add(looks_.words.say("notice.bad_setting", cause_text(mistakes[i], looks_.words)));
        }
    }
}

std::vector<std::string> Preferences::wanted_languages() const {
    std::vector<std::string> wanted = host_.languages();
    wanted.insert(wanted.begin(), {language_override_, file_.settings.language});
    return wanted;
}

void Preferences::apply() {
    looks_.interface_scale = file_.settings.interface_scale / 100.0;
    looks_.reduced_motion = file_.settings.reduced_motion;
    looks_.high_contrast = file_.settings.high_contrast;
    looks_.ball = file_.settings.ball;
    looks_.trail = file_.settings.trail;
    mixer_.set_volume(engine::Bus::music, file_.settings.music / 100.0);
    mixer_.set_volume(engine::Bus::effects, file_.settings.effects / 100.0);
}

void Preferences::change(const std::function<void(Settings&)>& edit) {
    const Settings before = file_.settings;
    edit(file_.settings);
    if (file_.settings == before) {
        return;
    }
    apply();
    if (file_.settings.language != before.language) {
        language_override_.clear();
        reload_words();
    }
    const auto save = [file = SettingsFile(folders_.data), before, after = file_.settings] {
        file.save(before, after);
    };
    saves_.add(
        executor_.run(engine::Lane::files, save).then([] {}, [this](const auto& error) { tell_unsaved(error); }));
}

void Preferences::reload_words() {
    const auto read = [folder = folders_.languages(), wanted = wanted_languages()] {
        return first_known(folder, wanted);
    };
    next_words_ = executor_.run(engine::Lane::files, read).then([this](const Words& words) {
        looks_.words = words;
        words_listener_();
    });
}

void Preferences::tell_unsaved(const std::exception& error) {
    if (!told_unsaved_) {
        told_unsaved_ = true;
        host_.report_error(error.what());
        notices_.add(looks_.words.say("notice.settings_unsaved", cause_text(error.what(), looks_.words)));
    }
}

engine::Task<Preferences::LanguageNames> Preferences::language_names() const {
    return executor_.run(engine::Lane::files, [folder = folders_.languages()] {
        LanguageNames names;
        for (const std::string& code : languages_in(folder)) {
            const auto texts = read_language(folder, code);
            names[code] = texts.contains("language.name") ? texts.at("language.name") : code;
        }
        return names;
    });
}

} // namespace hopstone
