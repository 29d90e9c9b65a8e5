// All of a player's data as one file, to carry between machines. It is a score store with one more
// table, so it has the store's version and migrations, and a bare store is a bundle too.

#pragma once

#include "game/records/folders.hpp"
#include "game/records/settings.hpp"
#include "game/records/store.hpp"

namespace hopstone {

inline constexpr std::string_view bundle_extension = ".hopdata";

/// Throws std::runtime_error if it can't be written.
void export_bundle(Store& store, const Folders& folders, const std::string& path);

struct Imported {
    /// Those that were not here already.
    int runs = 0;
    int courses = 0;
    std::optional<Settings> settings{};
};

/// Adds to what is here, and takes nothing away. Throws engine::BadInput, having changed nothing, if the
/// file is not a sound bundle, and std::runtime_error if the disk fails.
Imported import_bundle(Store& store, const Folders& folders, const std::string& path);

/// Takes all but what belongs to one machine's window.
void take_carried_settings(Settings& own, const Settings& carried);

} // namespace hopstone
