#include "game/records/settings.hpp"

#include "engine/core/error.hpp"
#include "engine/data/document.hpp"
#include "engine/data/file.hpp"
#include "engine/data/toml_writer.hpp"
#include "game/modes/player_name.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <functional>

namespace hopstone {
namespace {

using engine::Value;

constexpr std::int64_t settings_format = 1;
constexpr std::size_t most_lines = 1000;

struct Field {
    std::string key;
    std::function<void(const Value&, Settings&)> read;
    std::function<std::string(const Settings&)> write;
};

Field whole(const char* key, int Settings::*member, int low, int high) {
    return {
        key,
        [=](const Value& value, Settings& settings) { settings.*member = static_cast<int>(value.whole(low, high)); },
        [=](const Settings& settings) { return std::to_string(settings.*member); }};
}

Field flag(const char* key, bool Settings::*member) {
    return {key, [=](const Value& value, Settings& settings) { settings.*member = value.flag(); },
            [=](const Settings& settings) { return settings.*member ? "true" : "false"; }};
}

Field binding(std::string_view device, Bindings Settings::*member, std::size_t control) {
    return {fmt::format("{}_{}", device, control_names.at(control)),
            [=](const Value& value, Settings& settings) {
                if (value.word().empty() || value.word().starts_with("pad_") != (device == "pad")) {
                    value.fail(fmt::format("'{}' must name a {}, like \"{}\"", value.key(),
                                           device == "pad" ? "button" : "key", (Settings{}.*member).at(control)));
                }
                (settings.*member).at(control) = clean_name(value.word());
            },
            [=](const Settings& settings) { return engine::Literal((settings.*member).at(control)).text(); }};
}

std::vector<Field> all_fields() {
    std::vector<Field> fields{
        {"name", [](const Value& value, Settings& settings) { settings.name = clean_name(value.text()); },
         [](const Settings& settings) { return engine::Literal(settings.name).text(); }},
        {"language", [](const Value& value, Settings& settings) { settings.language = clean_name(value.word()); },
         [](const Settings& settings) { return engine::Literal(settings.language).text(); }},
        whole("music", &Settings::music, 0, 100),
        whole("effects", &Settings::effects, 0, 100),
        whole("interface_scale", &Settings::interface_scale, 70, 150),
        flag("fullscreen", &Settings::fullscreen),
        flag("vsync", &Settings::vsync),
        {"max_fps",
         [](const Value& value, Settings& settings) {
             settings.max_fps = value.whole(0, 1000) == 0 ? 0 : static_cast<int>(value.whole(5, 1000));
         },
         [](const Settings& settings) { return std::to_string(settings.max_fps); }},
        flag("reduced_motion", &Settings::reduced_motion),
        flag("high_contrast", &Settings::high_contrast),
        {"charge",
         [](const Value& value, Settings& settings) {
             settings.charge = static_cast<ChargeStyle>(value.choice(charge_style_names));
         },
         [](const Settings& settings) {
             return engine::Literal(charge_style_names.at(static_cast<std::size_t>(settings.charge))).text();
         }},
        whole("game_speed", &Settings::game_speed, 50, 100),
        flag("predicted_arc", &Settings::predicted_arc),
        flag("rumble", &Settings::rumble),
        whole("window_width", &Settings::window_width, 320, 16384),
        whole("window_height", &Settings::window_height, 240, 16384),
    };
    for (const auto& [device, member] : {std::pair{"key", &Settings::keys}, std::pair{"pad", &Settings::pad}}) {
        for (std::size_t control = 0; control < control_names.size(); ++control) {
            fields.push_back(binding(device, member, control));
        }
    }
    return fields;
}

/// Each keeps its own ending.
std::vector<std::string> lines_of(std::string_view text, const std::string& source) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::size_t length = std::min(text.find('\n'), text.size() - 1) + 1;
        lines.emplace_back(text.substr(0, length));
        text.remove_prefix(length);
        if (lines.size() > most_lines) {
            throw engine::BadInput(fmt::format("{}: the file has more than the limit of {} lines", source, most_lines));
        }
    }
    return lines;
}

std::string key_of(std::string_view line) {
    const std::string_view key = line.substr(0, line.find('='));
    return std::string(engine::trimmed(key.starts_with("\xef\xbb\xbf") ? key.substr(3) : key));
}

void require_known_format(const std::vector<std::string>& lines, const std::string& source) {
    for (const std::string& line : lines) {
        if (key_of(line) == "format") {
            Value::parse(line, source).require_format(settings_format, "settings");
        }
    }
}

void read_line(const std::string& line, const std::string& source, const std::vector<Field>& fields,
               Settings& settings) {
    const Value table = Value::parse(line, source);
    for (const Value& value : table.entries()) {
        const auto field =
            std::find_if(fields.begin(), fields.end(), [&](const Field& known) { return known.key == value.key(); });
        if (field != fields.end()) {
            field->read(value, settings);
        } else if (value.key() != "format") {
            value.fail(fmt::format("there is no setting called '{}'", value.key()));
        }
    }
}

} // namespace

SettingsFile::Loaded parse_settings(std::string_view text, const std::string& source) {
    SettingsFile::Loaded loaded;
    std::vector<std::string> lines;
    try {
        lines = lines_of(text, source);
        require_known_format(lines, source);
    } catch (const engine::BadInput& error) {
        return {{}, {error.what()}};
    }
    const std::vector<Field> fields = all_fields();
    for (std::size_t index = 0; index < lines.size(); ++index) {
        try {
            // Blank lines in front give errors the right line number.
            read_line(std::string(index, '\n') + lines[index], source, fields, loaded.settings);
        } catch (const engine::BadInput& error) {
            const std::string key = engine::printable(key_of(lines[index]).substr(0, 40));
            const std::string complaint = error.what();
            loaded.complaints.push_back(
                complaint.find(key) == std::string::npos ? fmt::format("{} (in '{}')", complaint, key) : complaint);
        }
    }
    return loaded;
}

SettingsFile::Loaded SettingsFile::load() const {
    std::error_code unknown;
    try {
        return std::filesystem::exists(path_, unknown)
                   ? parse_settings(engine::read_file(path_, engine::mebibyte), path_)
                   : Loaded{};
    } catch (const engine::BadInput& error) {
        return {{}, {error.what()}};
    }
}

void SettingsFile::save(const Settings& before, const Settings& after) const {
    // Read afresh, to keep what was edited while the game ran.
    const bool exists = std::filesystem::exists(path_);
    std::vector<std::string> lines =
        lines_of(exists ? engine::read_file(path_, engine::mebibyte)
                        : fmt::format("# Hopstone's settings, one to a line.\nformat = {}\n", settings_format),
                 path_);
    require_known_format(lines, path_);
    const std::string ending = !lines.empty() && lines.front().ends_with("\r\n") ? "\r\n" : "\n";
    if (!lines.empty() && !lines.back().ends_with('\n')) {
        lines.back() += ending;
    }
    for (const Field& field : all_fields()) {
        const std::string written = fmt::format("{} = {}{}", field.key, field.write(after), ending);
        const auto line = std::find_if(lines.rbegin(), lines.rend(),
                                       [&](const std::string& old) { return key_of(old) == field.key; });
        if (line == lines.rend()) {
            lines.push_back(written);
        } else if (field.write(before) != field.write(after)) {
            *line = written;
        }
    }
    std::filesystem::create_directories(std::filesystem::path(path_).parent_path());
    engine::write_file(path_, fmt::format("{}", fmt::join(lines, "")));
}

} // namespace hopstone
