// A tree of widgets as a list, for speech and for a page's own elements.

#pragma once

#include "engine/ui/widget.hpp"

namespace engine {

/// Each control, and each thing to be read that is outside a control, in order. label_of() gives its words.
/// A row of plain texts is one thing.
std::vector<const Widget*> reading_order(const Widget& root);

/// A control's label, without its value.
std::string name_without_value(const Widget& control);

} // namespace engine
