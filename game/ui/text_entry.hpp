#pragma once

#include "game/ui/host.hpp"
#include "game/ui/ui.hpp"

namespace hopstone {

struct TextForm {
    /// A section of the language files, with a title, a note and a name for the button.
    std::string_view section;
    /// The keys on the screen, for a gamepad or a finger.
    std::string_view keys;
    /// Gives the text once something has been typed or pasted.
    std::function<std::string(const std::string& text, const std::string& added)> add;
    /// The screen stays open until this closes it.
    std::function<void(const std::string& text)> accept;
    /// Shown in place of the section's note.
    std::string note{};
};

/// Opens a card with one line to type or paste.
void open_text_entry(Ui& ui, Host& host, TextForm form, const std::string& text);

/// For a player's name. `accept` is given the name once it is cleaned.
TextForm name_form(std::string_view section, const std::function<void(const std::string&)>& accept);

} // namespace hopstone
