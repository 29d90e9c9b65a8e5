#pragma once

#include "game/store/store.hpp"

#include <set>

namespace hopstone {

std::set<std::string, std::less<>> hints_seen(Store& store);
void note_hint(Store& store, const std::string& name);

} // namespace hopstone
