#include "game/view/art/style/locale.hpp"

#include "engine/core/text.hpp"

#include <algorithm>
#include <vector>

namespace hopstone {
namespace {

/// The language and then its script and region, in lower case. A Chinese region implies its script.
std::vector<std::string> subtags_of(std::string_view tag) {
    std::string plain = engine::lower_case(tag.substr(0, tag.find_first_of(".@")));
    std::ranges::replace(plain, '_', '-');
    std::vector<std::string> subtags = engine::split_at('-', plain);
    const auto has = [&](std::string_view subtag) { return std::ranges::find(subtags, subtag) != subtags.end(); };
    if (has("zh") && !has("hans") && (has("tw") || has("hk") || has("mo"))) {
        subtags.emplace_back("hant");
    }
    return subtags;
}

/// How well a file's code serves a tag: 0 if it is another language, and otherwise more for each subtag that they
/// share and less for each that only the file has.
int fit_of(const std::vector<std::string>& tag, const std::vector<std::string>& code) {
    if (tag.empty() || code.empty() || tag.front() != code.front()) {
        return 0;
    }
    int fit = 10;
    for (const std::string& subtag : code) {
        fit += std::ranges::find(tag, subtag) != tag.end() ? 1 : -1;
    }
    return fit;
}

} // namespace

std::size_t plural_form(std::string_view rule, std::int64_t count) {
    if (rule == "east_slavic") {
        const bool is_teen = count % 100 / 10 == 1;
        if (is_teen || count % 10 == 0 || count % 10 > 4) {
            return 2;
        }
        return count % 10 == 1 ? 0 : 1;
    }
    const bool is_singular = count == 1 || rule == "none" || (count == 0 && rule == "zero_and_one");
    return is_singular ? 0 : 1;
}

std::string best_language(std::span<const std::string> wanted, std::span<const std::string> known) {
    for (const std::string& tag : wanted) {
        const auto fit = [subtags = subtags_of(tag)](const std::string& code) {
            return fit_of(subtags, subtags_of(code));
        };
        const auto best = std::ranges::max_element(known, {}, fit);
        if (best != known.end() && fit(*best) > 0) {
            return *best;
        }
    }
    return "en";
}

std::optional<std::string> code_among(std::span<const std::string> known, std::string_view code) {
    const auto found = std::ranges::find(known, subtags_of(code), &subtags_of);
    return found != known.end() ? std::optional(*found) : std::nullopt;
}

} // namespace hopstone
