// Putting packed runs in the place of whole ones, and giving back the room.

#pragma once

#include "game/store/rows/run_packer.hpp"
#include "game/store/store.hpp"

namespace hopstone {

/// A few of the finished runs that are still stored whole, the latest first.
std::vector<RunDraft> runs_to_pack(Store& store);

/// A run that has changed since it was read is left for next time. Returns false if the store can't be written.
bool keep_packed(Store& store, const std::vector<Packing>& packings);

/// Shrinks the file, if much of it is free and no run is being played. Returns whether it did.
bool reclaim_space(Store& store);

} // namespace hopstone
