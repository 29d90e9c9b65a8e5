#pragma once

#include <map>
#include <string>
#include <vector>

namespace hopstone {

/// One language's texts, by "section.name".
using Texts = std::map<std::string, std::string, std::less<>>;

/// The codes of the languages in a folder, in order.
std::vector<std::string> languages_in(const std::string& folder);

/// From `folder`/`code`.toml, or from `code`.packed if that is there.
Texts read_language(const std::string& folder, const std::string& code);

/// The content of a .packed file: each key and each text, ended by a unit separator. The site is built with these,
/// since a slow phone takes a tenth of a second over a language's TOML. Throws std::invalid_argument if a text has
/// that character.
std::string packed_language(const Texts& texts);

} // namespace hopstone
