#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hopstone {

/// The first http or https address in some text, with no fragment. One with no scheme is taken for https
/// if it is all of the text.
std::optional<std::string> site_in(std::string_view text);

/// With no site, the code alone. A fragment never reaches the site's server.
inline std::string link_to(const std::string& site, const std::string& code) {
    return site.empty() ? code : site + '#' + code;
}

} // namespace hopstone
