#include "game/view/art/style/words.hpp"

#include "engine/data/document.hpp"
#include "engine/data/file.hpp"

#include <filesystem>

namespace hopstone {

Words::Words(const std::string& folder, const std::string& code)
    : code_(code), texts_(read(fmt::format("{}/{}.toml", folder, code))) {
    if (code != "en") {
        for (auto& [key, text] : read(folder + "/en.toml")) {
            // An English singular must not override another language's text for the same key.
            if (!key.ends_with("_one") || !has(key.substr(0, key.size() - 4))) {
                texts_.emplace(key, std::move(text));
            }
        }
    }
}

std::map<std::string, std::string, std::less<>> Words::read(const std::string& path) {
    const auto file = engine::Value::parse(engine::read_file(path, engine::mebibyte), path);
    file.require_format(1, "language");
    std::map<std::string, std::string, std::less<>> texts;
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

std::vector<std::string> Words::languages(const std::string& folder) {
    std::vector<std::string> codes;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (entry.path().extension() == ".toml") {
            codes.push_back(entry.path().stem().string());
        }
    }
    std::ranges::sort(codes);
    return codes;
}

std::string_view Words::operator[](std::string_view key) const {
    const auto found = texts_.find(key);
    if (found == texts_.end()) {
        throw std::logic_error(fmt::format("the language files have no text for '{}'", key));
    }
    return found->second;
}

Phrase Words::fill(std::string_view key, std::span<const Phrase> values) const {
    const Phrase singular = Phrase::format("{}_one", key);
    const bool of_one = !values.empty() && values[0].view() == "1";
    std::string_view pattern = (*this)[of_one && has(singular) ? singular.view() : key];
    Phrase filled;
    while (!pattern.empty()) {
        const bool slot = pattern.size() >= 3 && pattern[0] == '{' && pattern[2] == '}';
        const std::size_t index = slot ? static_cast<std::size_t>(pattern[1] - '0') : values.size();
        if (index < values.size()) {
            filled.append(values[index]);
            pattern.remove_prefix(3);
        } else {
            filled.append(pattern.substr(0, 1));
            pattern.remove_prefix(1);
        }
    }
    return filled;
}

} // namespace hopstone
