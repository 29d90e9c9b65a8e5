#pragma once

#include <string>

namespace engine {

/// Whether an InputEvent can have this as the name of its button. It needs no window.
bool is_button_name(const std::string& name);

} // namespace engine
