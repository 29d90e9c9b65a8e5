#include "game/server/checks/member_name.hpp"

#include "game/server/checks/refusal.hpp"
#include "game/sim/runs/player_name.hpp"

#include <cstdlib>
#include <fmt/format.h>
#include <memory>
#include <utf8proc.h>
#include <vector>

namespace hopstone {
namespace {

utf8proc_category_t category_of(char32_t character) {
    return utf8proc_category(static_cast<utf8proc_int32_t>(character));
}

bool is_blank(char32_t character) {
    constexpr char32_t empty_braille_cell = 0x2800;
    const utf8proc_category_t category = category_of(character);
    return category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP ||
           category == UTF8PROC_CATEGORY_CC || character == empty_braille_cell;
}

std::string tidied(std::string_view typed) {
    std::string tidy;
    while (!typed.empty()) {
        const char32_t character = engine::take_character(typed);
        std::string bytes;
        engine::append_character(bytes, character);
        if (is_blank(character)) {
            tidy += tidy.ends_with(' ') ? "" : " ";
        } else if (engine::printable(bytes) == bytes) {
            tidy += bytes;
        }
    }
    return std::string(engine::trimmed(tidy));
}

/// Unicode's NFKC_Casefold, which also drops what it calls ignorable.
std::string folded(const std::string& text) {
    const std::vector<utf8proc_uint8_t> bytes(text.c_str(), text.c_str() + text.size() + 1);
    const std::unique_ptr<void, decltype(&std::free)> made(utf8proc_NFKC_Casefold(bytes.data()), std::free);
    return made ? static_cast<const char*>(made.get()) : "";
}

} // namespace

std::optional<std::int64_t> MemberName::as_id() const {
    if (key.size() < 2 || key.front() != '#' || key.find_first_not_of("0123456789", 1) != std::string::npos) {
        return std::nullopt;
    }
    return std::strtoll(key.c_str() + 1, nullptr, 10);
}

MemberName member_name(std::string_view typed) {
    MemberName name{tidied(typed), {}};
    const std::string plain = folded(name.shown);
    for (std::string_view rest = plain; !rest.empty();) {
        const char32_t character = engine::take_character(rest);
        if (!is_blank(character) && category_of(character) != UTF8PROC_CATEGORY_CF) {
            engine::append_character(name.key, character);
        }
    }
    if (name.key.empty() || engine::count_characters(name.shown) > longest_name) {
        throw Refusal(400, fmt::format("a name has from 1 to {} characters, and can be seen", longest_name));
    }
    return name;
}

} // namespace hopstone
