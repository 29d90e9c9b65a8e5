#pragma once

#include "engine/data/toml_writer.hpp"

#include <optional>
#include <variant>

namespace engine {

/// A change to one key of a table, or to one item of a list.
struct TomlEdit { // NOLINT(misc-no-recursion): copied no deeper than the text's own nesting
    std::variant<std::string_view, std::size_t> place;
    /// The new value. An edit with no `value`, `within` or `added` removes the key or item.
    std::optional<Literal> value{};
    std::vector<TomlEdit> within{};
    /// Tables to add to the end of a list.
    std::vector<Fields> added{};

    [[nodiscard]] bool removes() const { return !value && within.empty() && added.empty(); }
};

/// The same TOML, with its comments and layout, but for the edits. The text must be TOML, and a table
/// that gains a key must have one already.
std::string revised(std::string_view text, const std::vector<TomlEdit>& edits);

/// The same TOML, byte for byte, but for one top-level value. A missing key, which must need no
/// quotes, gets a new line above every [table]. Throws BadInput, naming `source`, if the text is
/// not TOML or the key names a [table].
std::string with_value(std::string_view text, const std::string& source, std::string_view key, const Literal& value);

} // namespace engine
