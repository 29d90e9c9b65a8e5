// What differs between languages, apart from their words.

#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace hopstone {

/// Which of a word's forms goes with a count, from 0. The rules are named in assets/languages/en.toml.
std::size_t plural_form(std::string_view rule, std::int64_t count);

/// The one of the `known` codes that serves the first of the `wanted` tags that any serves, or else "en".
/// A tag may be written as a browser, Windows or POSIX does: "zh-Hant-HK", "pt_BR.UTF-8".
std::string best_language(std::span<const std::string> wanted, std::span<const std::string> known);

/// The known code that is `code` in any letter case.
std::optional<std::string> code_among(std::span<const std::string> known, std::string_view code);

} // namespace hopstone
