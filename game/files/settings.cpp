#include "game/files/settings.hpp"

#include "engine/core/error.hpp"
#include "engine/data/document.hpp"
#include "engine/data/file.hpp"
#include "engine/data/toml_revision.hpp"
#include "game/sim/runs/player_name.hpp"
#include "game/sim/sharing/link.hpp"

#include <algorithm>
#include <filesystem>
#include <fmt/format.h>
#include <map>

namespace hopstone {
namespace {

using engine::Literal;
using engine::Value;

constexpr std::int64_t settings_format = 1;

struct SettingField {
    std::string key;
    std::function<void(const Value&, Settings&)> read;
    std::function<Literal(const Settings&)> write;
};

/// A setting that is written just as it is held. `read` gives it from its value in the file.
template <typename T, typename Read> SettingField plain(const char* key, T Settings::*member, Read read) {
    return {key, [=](const Value& value, Settings& settings) { settings.*member = read(value); },
            [=](const Settings& settings) { return settings.*member; }};
}

SettingField whole(const char* key, int Settings::*member, int low, int high) {
    return plain(key, member, [=](const Value& value) { return static_cast<int>(value.whole(low, high)); });
}

SettingField flag(const char* key, bool Settings::*member) {
    return plain(key, member, [](const Value& value) { return value.flag(); });
}

template <typename Enum>
SettingField named(const char* key, Enum Settings::*member, std::span<const std::string_view> names) {
    return {key,
            [=](const Value& value, Settings& settings) { settings.*member = static_cast<Enum>(value.choice(names)); },
            [=](const Settings& settings) { return names[static_cast<std::size_t>(settings.*member)]; }};
}

SettingField binding(std::string_view device, Bindings Settings::*member, std::size_t control,
                     const CanBind& can_bind) {
    return {fmt::format("{}_{}", device, control_names.at(control)),
            [=](const Value& value, Settings& settings) {
                const std::string button = value.word();
                const bool suits_device = !button.empty() && button.starts_with("pad_") == (device == "pad");
                if (!suits_device || (can_bind && !can_bind(button))) {
                    value.fail(fmt::format(R"('{}' is "{}", but must name a {} that the game can use, like "{}")",
                                           value.key(), clean_name(button), device == "pad" ? "button" : "key",
                                           (Settings{}.*member).at(control)));
                }
                (settings.*member).at(control) = clean_name(button);
            },
            [=](const Settings& settings) { return (settings.*member).at(control); }};
}

std::string read_site(const Value& value) {
    const std::optional<std::string> site = site_in(value.text());
    if (!site && !engine::trimmed(value.text()).empty()) {
        value.fail(R"('site' must be empty, or an address like "https://example.org/hopstone/")");
    }
    return site.value_or("");
}

std::vector<SettingField> all_fields(const CanBind& can_bind = {}) {
    std::vector<SettingField> fields{
        plain("name", &Settings::name, [](const Value& value) { return clean_name(value.text()); }),
        plain("language", &Settings::language, [](const Value& value) { return clean_name(value.word()); }),
        plain("site", &Settings::site, read_site),
        whole("music", &Settings::music, 0, 100),
        whole("effects", &Settings::effects, 0, 100),
        whole("interface_scale", &Settings::interface_scale, 70, 150),
        flag("fullscreen", &Settings::fullscreen),
        flag("vsync", &Settings::vsync),
        plain(
            "max_fps", &Settings::max_fps,
            [](const Value& value) { return value.whole(0, 1000) == 0 ? 0 : static_cast<int>(value.whole(5, 1000)); }),
        flag("reduced_motion", &Settings::reduced_motion),
        flag("high_contrast", &Settings::high_contrast),
        named("charge", &Settings::charge, charge_style_names),
        whole("game_speed", &Settings::game_speed, Settings::slowest_game_speed, 100),
        flag("predicted_arc", &Settings::predicted_arc),
        flag("rumble", &Settings::rumble),
        flag("one_switch", &Settings::one_switch),
        whole("scan_pace", &Settings::scan_pace, Settings::quickest_scan, Settings::slowest_scan),
        flag("speech", &Settings::speech),
        flag("by_ear", &Settings::by_ear),
        whole("sound_delay", &Settings::sound_delay, 0, Settings::longest_sound_delay),
        named("ball", &Settings::ball, ball_names),
        named("trail", &Settings::trail, trail_names),
        whole("window_width", &Settings::window_width, 320, 16384),
        whole("window_height", &Settings::window_height, 240, 16384),
    };
    for (const auto& [device, member] : {std::pair{"key", &Settings::keys}, std::pair{"pad", &Settings::pad}}) {
        for (std::size_t control = 0; control < control_names.size(); ++control) {
            fields.push_back(binding(device, member, control, can_bind));
        }
    }
    return fields;
}

/// A file that a person began needs no `format`.
void require_known_format(const Value& file) {
    if (file.find("format") != nullptr) {
        file.require_format(settings_format, "settings");
    }
}

std::vector<const Value*> in_written_order(const Value& file) {
    std::vector<const Value*> entries;
    for (const Value& entry : file.entries()) {
        entries.push_back(&entry);
    }
    std::ranges::sort(entries, {}, &Value::line);
    return entries;
}

void read_setting(const Value& value, const std::vector<SettingField>& fields, Settings& settings) {
    const auto field = std::ranges::find(fields, value.key(), &SettingField::key);
    if (field != fields.end()) {
        field->read(value, settings);
    } else if (value.key() != "format") {
        value.fail(fmt::format("there is no setting called '{}'", value.key()));
    }
}

/// The earlier control gets a button that two share.
void report_shared_buttons(const Value& file, std::string_view device, const Bindings& bindings,
                           std::vector<std::string>& complaints) {
    const auto key_of = [&](std::size_t control) { return fmt::format("{}_{}", device, control_names.at(control)); };
    std::map<std::string, std::size_t> owners;
    for (std::size_t control = 0; control < bindings.size(); ++control) {
        const auto [owner, is_new] = owners.emplace(bindings.at(control), control);
        if (is_new) {
            continue;
        }
        // One of the two may be a default, which has no line.
        const Value* later = file.find(key_of(control));
        const Value& written = later != nullptr ? *later : file.at(key_of(owner->second));
        complaints.push_back(written.located(fmt::format("'{0}' and '{1}' are both \"{2}\", so '{1}' does nothing",
                                                         key_of(owner->second), key_of(control), owner->first)));
    }
}

/// A file that is out of reach is not missing: reading it will say why.
bool is_missing(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::status(path, ignored).type() == std::filesystem::file_type::not_found;
}

std::string new_settings_text(const Settings& settings) {
    engine::TomlWriter file;
    file.set("format", settings_format);
    for (const SettingField& field : all_fields()) {
        file.set(field.key, field.write(settings));
    }
    return "# Hopstone's settings.\n" + file.text();
}

std::string with_changes(std::string text, const std::string& source, const Settings& before, const Settings& after) {
    require_known_format(Value::parse(text, source));
    for (const SettingField& field : all_fields()) {
        if (field.write(before) != field.write(after)) {
            text = engine::with_value(text, source, field.key, field.write(after));
        }
    }
    return text;
}

} // namespace

SettingsFile::Loaded parse_settings(std::string_view text, const std::string& source, const CanBind& can_bind) {
    SettingsFile::Loaded loaded;
    Value file;
    try {
        file = Value::parse_skipping_mistakes(text, source, loaded.complaints);
        require_known_format(file);
    } catch (const engine::BadInput& error) {
        return {{}, {error.what()}};
    }
    const std::vector<SettingField> fields = all_fields(can_bind);
    for (const Value* value : in_written_order(file)) {
        try {
            read_setting(*value, fields, loaded.settings);
        } catch (const engine::BadInput& error) {
            loaded.complaints.emplace_back(error.what());
        }
    }
    report_shared_buttons(file, "key", loaded.settings.keys, loaded.complaints);
    report_shared_buttons(file, "pad", loaded.settings.pad, loaded.complaints);
    return loaded;
}

bool SettingsFile::exists() const {
    std::error_code unknown;
    return std::filesystem::exists(path_, unknown);
}

SettingsFile::Loaded SettingsFile::load(const CanBind& can_bind) const {
    if (is_missing(path_)) {
        return {};
    }
    try {
        return parse_settings(engine::read_file(path_, engine::mebibyte), path_, can_bind);
    } catch (const engine::BadInput& error) {
        return {{}, {error.what()}};
    }
}

void SettingsFile::save(const Settings& before, const Settings& after) const {
    if (is_missing(path_)) {
        std::filesystem::create_directories(std::filesystem::path(path_).parent_path());
        engine::write_file(path_, new_settings_text(after));
        return;
    }
    // Read afresh, to keep what was edited while the game ran.
    const std::string text = with_changes(engine::read_file(path_, engine::mebibyte), path_, before, after);
    engine::write_file(path_, text);
}

} // namespace hopstone
