#pragma once

#include "game/ui/host.hpp"
#include "game/ui/ui.hpp"

namespace hopstone {

struct TextForm {
    /// A section of the language files, with a title, a note and a name for the button.
    std::string_view section;
    /// The keys on the screen, for a gamepad, or for a finger where there is no other keyboard.
    std::string_view keys;
    /// The most characters that the field takes.
    std::size_t longest;
    /// The screen stays open until this closes it.
    std::function<void(const std::string& text)> accept;
    /// If set, it is given whatever is pasted, and returns what the field should hold instead, if anything.
    std::function<std::optional<std::string>(const std::string& pasted)> read_paste{};
    /// These are shown in place of the section's own.
    std::string title{};
    std::string note{};
};

/// Opens a page with one line to type or paste.
void open_text_entry(Ui& ui, Host& host, TextForm form, const std::string& text);

inline constexpr std::string_view word_keys = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-., 1234567890";

/// For a player's name. `accept` is given the name once it is cleaned.
TextForm name_form(std::string_view section, const std::function<void(const std::string&)>& accept);

} // namespace hopstone
