#pragma once

#include "game/store/async_store.hpp"
#include "game/ui/preferences.hpp"
#include "game/ui/ui.hpp"

namespace hopstone {

void open_settings(Ui& ui, Host& host, Preferences& preferences);
/// The name is also given to the stored runs that have none. With `then`, it is asked for a message that is to be sent.
void open_name_entry(Ui& ui, Host& host, Preferences& preferences, AsyncStore& store,
                     const std::function<void()>& then);
void open_site_entry(Ui& ui, Host& host, Preferences& preferences);

} // namespace hopstone
