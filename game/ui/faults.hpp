// How what goes wrong is told to a player. The readers' and the system's own messages are in English, and name files
// by their whole paths. Those go to the terminal and the log as they are.

#pragma once

#include "game/ui/host.hpp"
#include "game/ui/ui.hpp"

namespace hopstone {

/// For the end of a notice: the cause without its folders in English, and in other languages only the file and line.
Phrase cause_text(std::string_view message, const Words& words);

/// Opens a dialog that says what happened and what to do next, over the screen that it came from. `advice_key` is for
/// a fault that the error itself says nothing more of.
void open_fault(Ui& ui, Host& host, const std::exception& error, std::string_view title_key = "fault.title",
                std::string_view advice_key = "fault.machine");

} // namespace hopstone
