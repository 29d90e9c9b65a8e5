#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hopstone {

/// The first http or https address in some text, with no fragment. One with no scheme is taken for https
/// if it is all of the text.
std::optional<std::string> site_in(std::string_view typed);

/// With no site, the code alone. A fragment never reaches the site's server.
inline std::string link_to(const std::string& site, const std::string& code) {
    return site.empty() ? code : site + '#' + code;
}

/// In plain characters, and with a space for each web address, whose digits could be taken for a seed.
std::string without_addresses(std::string_view text);

/// A place in some text where one of the game's marks stands: "hopstone:", "#invite=", "#device=" or "#room=".
struct FoundLink {
    enum class Kind : std::uint8_t { code, invite, device, room };

    Kind kind;
    /// All the text on each side of the mark, in plain characters. A newline stands for a line break and the
    /// quotation marks after it.
    std::string_view before;
    std::string_view after;
    /// How many times over the mark's first and last signs were percent-escaped.
    int opening_escapes = 0;
    int closing_escapes = 0;

    /// The address that the mark ends, whatever other links the text has.
    [[nodiscard]] std::optional<std::string> site() const;
    /// The word after the mark, with its escapes undone and without the sentence that goes on after it.
    [[nodiscard]] std::string value() const;
};

/// Finds every kind of link, however chats, mail and input methods have changed the text.
class LinkReader {
public:
    explicit LinkReader(std::string_view text);
    LinkReader(const LinkReader&) = delete;
    LinkReader& operator=(const LinkReader&) = delete;

    /// In the text's order. They point into the reader.
    [[nodiscard]] const std::vector<FoundLink>& links() const { return links_; }
    [[nodiscard]] std::string_view plain_text() const { return text_; }

private:
    std::string text_;
    std::vector<FoundLink> links_;
};

} // namespace hopstone
