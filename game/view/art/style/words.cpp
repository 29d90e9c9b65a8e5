#include "game/view/art/style/words.hpp"

#include "game/view/art/style/language_file.hpp"
#include "game/view/art/style/locale.hpp"

#include <stdexcept>

namespace hopstone {
namespace {

/// One of "a|b|c", or the last if there are too few.
std::string_view form_numbered(std::string_view forms, std::size_t number) {
    for (; number > 0 && forms.find('|') != std::string_view::npos; --number) {
        forms.remove_prefix(forms.find('|') + 1);
    }
    return forms.substr(0, forms.find('|'));
}

} // namespace

Words::Words(const std::string& folder, const std::string& code) : code_(code) {
    Texts own = read_language(folder, code);
    texts_.insert(std::make_move_iterator(own.begin()), std::make_move_iterator(own.end()));
    if (code != "en") {
        for (auto& [key, text] : read_language(folder, "en")) {
            // An English singular must not override another language's text for the same key.
            if (!key.ends_with("_one") || !has(key.substr(0, key.size() - 4))) {
                texts_.emplace(key, std::move(text));
            }
        }
    }
}

std::string_view Words::operator[](std::string_view key) const {
    const auto found = texts_.find(key);
    if (found == texts_.end()) {
        throw std::logic_error(fmt::format("the language files have no text for '{}'", key));
    }
    return found->second;
}

Phrase Words::number(std::int64_t whole) const {
    constexpr std::int64_t least_grouped = 10000;
    const Phrase plain = Phrase::format("{}", whole);
    if (whole < least_grouped) {
        return plain;
    }
    Phrase grouped;
    for (std::string_view rest = plain; !rest.empty();) {
        const std::size_t digits = (rest.size() - 1) % 3 + 1;
        grouped.append(rest.substr(0, digits));
        rest.remove_prefix(digits);
        grouped.append(rest.empty() ? "" : (*this)["language.thousands"]);
    }
    return grouped;
}

Phrase Words::decimal(std::string_view with_point) const {
    const std::size_t point = with_point.find('.');
    if (point == std::string_view::npos) {
        return with_point;
    }
    return Phrase::format("{}{}{}", with_point.substr(0, point), (*this)["language.decimal"],
                          with_point.substr(point + 1));
}

Phrase Words::fill(std::string_view key, std::span<const Slot> slots) const {
    std::string_view pattern = (*this)[key];
    if (!slots.empty() && slots[0].text.view() == "1") {
        const Phrase singular = Phrase::format("{}_one", key);
        pattern = has(singular) ? (*this)[singular] : pattern;
    }
    Phrase filled;
    while (!pattern.empty()) {
        const std::size_t end = pattern[0] == '{' ? pattern.find('}') : std::string_view::npos;
        const bool is_slot = end != std::string_view::npos && (end == 2 || (end > 2 && pattern[2] == ':'));
        const std::size_t index = is_slot ? static_cast<std::size_t>(pattern[1] - '0') : slots.size();
        if (index >= slots.size()) {
            const std::string_view plain = pattern.substr(0, pattern.find('{', 1));
            filled.append(plain);
            pattern.remove_prefix(plain.size());
            continue;
        }
        const Slot& slot = slots[index];
        const std::size_t form = slot.count ? plural_form((*this)["language.plural"], *slot.count) : SIZE_MAX;
        filled.append(end == 2 ? slot.text.view() : form_numbered(pattern.substr(3, end - 3), form));
        pattern.remove_prefix(end + 1);
    }
    return filled;
}

} // namespace hopstone
