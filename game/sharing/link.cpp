#include "game/sharing/link.hpp"

#include "engine/core/text.hpp"

#include <algorithm>

namespace hopstone {
namespace {

constexpr std::size_t longest_site = 300;

bool ends_an_address(char byte) {
    return std::string_view("#\"<>").find(byte) != std::string_view::npos || byte <= ' ' || byte > '~';
}

} // namespace

std::optional<std::string> site_in(std::string_view text) {
    text = engine::trimmed(text);
    const std::string lower = engine::lower_case(text);
    const std::size_t start = std::min(lower.find("http://"), lower.find("https://"));
    const bool has_scheme = start != std::string::npos;
    const std::string scheme = has_scheme ? lower.substr(start, lower.find("://", start) + 3 - start) : "https://";
    text.remove_prefix(has_scheme ? start + scheme.size() : 0);

    const std::string rest(text.begin(), std::find_if(text.begin(), text.end(), ends_an_address));
    const std::string host = rest.substr(0, rest.find_first_of("/?"));
    const bool is_whole = rest.size() == text.size() || text[rest.size()] == '#';
    const bool is_bare_address = is_whole && host.find('.') != std::string::npos;
    const bool is_address = !host.empty() && host.find('@') == std::string::npos && (has_scheme || is_bare_address);
    if (!is_address || rest.size() > longest_site) {
        return std::nullopt;
    }
    return scheme + engine::lower_case(host) + (rest == host ? "/" : rest.substr(host.size()));
}

} // namespace hopstone
