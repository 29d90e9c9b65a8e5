#include "game/screens/kit/preferences.hpp"

#include <fmt/ranges.h>

#include <utility>

namespace hopstone {
namespace {

constexpr std::size_t most_complaints_shown = 3;

Words first_known(const std::string& folder, const std::vector<std::string>& wanted) {
    const auto known = Words::languages(folder);
    const auto found = std::find_first_of(wanted.begin(), wanted.end(), known.begin(), known.end());
    return {folder, found != wanted.end() ? *found : "en"};
}

} // namespace

Preferences::Preferences(const Needs& needs, const std::string& language)
    : Preferences(needs, language, SettingsFile(needs.folders.data).load([&](const std::string& button) {
          return needs.host.can_bind(button);
      })) {}

Preferences::Preferences(const Needs& needs, const std::string& language, SettingsFile::Loaded loaded)
    : needs_(needs), settings_(std::move(loaded.settings)),
      looks_{Lands(needs.folders.assets + "/lands.toml"),
             first_known(needs.folders.languages(), wanted_languages(language))} {
    apply();

    const auto known = Words::languages(needs.folders.languages());
    const bool is_known = std::find(known.begin(), known.end(), settings_.language) != known.end();
    if (settings_.language != "auto" && !is_known) {
        loaded.complaints.push_back(fmt::format("{}/settings.toml: 'language' is \"{}\", but must be one of auto, {}",
                                                needs.folders.data, settings_.language, fmt::join(known, ", ")));
    }
    for (std::size_t i = 0; i < loaded.complaints.size(); ++i) {
        needs.host.report_error(loaded.complaints[i]);
        if (i < most_complaints_shown) {
            needs.notices.add(looks_.words.say("notice.bad_setting", loaded.complaints[i]));
        }
    }
}

std::vector<std::string> Preferences::wanted_languages(const std::string& first) const {
    std::vector<std::string> wanted = needs_.host.languages();
    wanted.insert(wanted.begin(), {first, settings_.language});
    return wanted;
}

void Preferences::apply() {
    looks_.interface_scale = settings_.interface_scale / 100.0;
    looks_.reduced_motion = settings_.reduced_motion;
    looks_.high_contrast = settings_.high_contrast;
    looks_.ball = settings_.ball;
    looks_.trail = settings_.trail;
    needs_.mixer.set_volume(engine::Bus::music, settings_.music / 100.0);
    needs_.mixer.set_volume(engine::Bus::effects, settings_.effects / 100.0);
}

void Preferences::change(const std::function<void(Settings&)>& edit) {
    const Settings before = settings_;
    edit(settings_);
    if (settings_ == before) {
        return;
    }
    apply();
    if (settings_.language != before.language) {
        next_words_ = needs_.executor.run(engine::Lane::files,
                                          [folder = needs_.folders.languages(), wanted = wanted_languages({})] {
                                              return first_known(folder, wanted);
                                          });
    }
    saves_.push_back(needs_.executor.run(engine::Lane::files, [file = SettingsFile(needs_.folders.data), before,
                                                               after = settings_] { file.save(before, after); }));
}

std::shared_future<Preferences::LanguageNames> Preferences::language_names() const {
    return needs_.executor.run(engine::Lane::files, [folder = needs_.folders.languages()] {
        LanguageNames names;
        for (const std::string& code : Words::languages(folder)) {
            names[code] = Words(folder, code)["language.name"];
        }
        return names;
    });
}

bool Preferences::update() {
    for (; !saves_.empty() && engine::is_ready(saves_.front()); saves_.pop_front()) {
        try {
            saves_.front().get();
        } catch (const std::runtime_error& error) {
            if (!std::exchange(told_unsaved_, true)) {
                needs_.notices.add(looks_.words.say("notice.settings_unsaved", error.what()));
            }
        }
    }
    if (!engine::is_ready(next_words_)) {
        return false;
    }
    looks_.words = std::exchange(next_words_, {}).get();
    return true;
}

} // namespace hopstone
