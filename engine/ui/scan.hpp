// The places at which a scan stops, for a player who has one switch.

#pragma once

#include "engine/ui/menu.hpp"

namespace engine {

struct ScanStop {
    /// A `line` is a row of keys, which a press enters. A `scroll` turns a list's page.
    enum class Kind : std::uint8_t { control, less, more, line, scroll };

    Kind kind = Kind::control;
    /// The control's or the list's. For a line, its first key's and its last's.
    std::string id;
    std::string last_id{};

    bool operator==(const ScanStop&) const = default;
};

/// In reading order. With a `line`, only that line's keys.
std::vector<ScanStop> scan_stops(const Menu& menu, const ScanStop* line = nullptr);

/// In pixels. Nothing if the menu no longer has the stop.
std::optional<Bounds> box_of(const ScanStop& stop, const Menu& menu);

} // namespace engine
