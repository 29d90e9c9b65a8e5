#pragma once

#include <string>

namespace engine {

/// Whether an InputEvent can have this as the name of its button. It needs no window.
bool is_button_name(const std::string& name);

/// By what is printed on it, or by its position on a keyboard whose letters are not Latin.
std::string key_name(int keycode, int scancode);

/// The name of the key that this keyboard has where a US one has `position`.
std::string key_at(const std::string& position);

} // namespace engine
