#pragma once

#include "game/store/async_store.hpp"
#include "game/ui/loading_tasks.hpp"
#include "game/ui/preferences.hpp"

namespace hopstone {

/// Makes every feature, hands each what it uses, and opens routes. Nothing else knows all the features.
class RouteTable {
public:
    RouteTable(Ui& ui, Host& host, AsyncStore& store, const Clock& clock, const Folders& folders,
               Preferences& preferences, LoadingTasks& loading);
    ~RouteTable();

    void open(const Route& route);
    /// Call each frame.
    void update();

private:
    /// Defined out of this header, so that a change to one feature does not rebuild the others.
    struct Features;

    std::unique_ptr<Features> features_;
};

} // namespace hopstone
