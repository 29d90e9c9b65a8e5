#include "game/view/art/style/language_file.hpp"

#include "engine/data/document.hpp"
#include "engine/data/file.hpp"

#include <algorithm>
#include <filesystem>
#include <set>
#include <stdexcept>

namespace hopstone {
namespace {

constexpr char unit_separator = '\x1f';

Texts read_toml_language(const std::string& path) {
    const auto file = engine::Value::parse(engine::read_file(path, engine::mebibyte), path);
    file.require_format(1, "language");
    Texts texts;
    for (const engine::Value& section : file.entries()) {
        if (section.key() == "format") {
            continue;
        }
        for (const engine::Value& entry : section.entries()) {
            texts.emplace(section.key() + '.' + entry.key(), entry.text());
        }
    }
    return texts;
}

std::string take_unit(std::string_view& rest) {
    std::string unit(rest.substr(0, rest.find(unit_separator)));
    rest.remove_prefix(std::min(unit.size() + 1, rest.size()));
    return unit;
}

Texts read_packed_language(const std::string& path) {
    const std::string file = engine::read_file(path, engine::mebibyte);
    Texts texts;
    for (std::string_view rest = file; !rest.empty();) {
        std::string key = take_unit(rest);
        texts.emplace_hint(texts.end(), std::move(key), take_unit(rest));
    }
    return texts;
}

} // namespace

std::vector<std::string> languages_in(const std::string& folder) {
    std::set<std::string> codes;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (entry.path().extension() == ".toml" || entry.path().extension() == ".packed") {
            codes.insert(entry.path().stem().string());
        }
    }
    return {codes.begin(), codes.end()};
}

Texts read_language(const std::string& folder, const std::string& code) {
    const std::string stem = folder + '/' + code;
    return std::filesystem::exists(stem + ".packed") ? read_packed_language(stem + ".packed")
                                                     : read_toml_language(stem + ".toml");
}

std::string packed_language(const Texts& texts) {
    std::string file;
    for (const auto& [key, text] : texts) {
        if ((key + text).find(unit_separator) != std::string::npos) {
            throw std::invalid_argument(key + " has a unit separator in it");
        }
        file.append(key).append(1, unit_separator).append(text).append(1, unit_separator);
    }
    return file;
}

} // namespace hopstone
