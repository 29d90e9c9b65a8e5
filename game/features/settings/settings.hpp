#pragma once

#include "game/store/async_store.hpp"
#include "game/ui/preferences.hpp"
#include "game/ui/ui.hpp"

namespace hopstone {

void open_settings(Ui& ui, Host& host, Preferences& preferences);
/// The name is also given to the stored runs that have none.
void open_name_entry(Ui& ui, Host& host, Preferences& preferences, AsyncStore& store);
void open_site_entry(Ui& ui, Host& host, Preferences& preferences);

} // namespace hopstone
