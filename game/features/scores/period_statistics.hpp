#pragma once

#include "game/store/store.hpp"

namespace hopstone {

/// The statistics of the runs from day `first` to day `last`. Only those are read. Releases are not kept by day,
/// so `timing` is of all time.
Statistics statistics_between(Store& store, const Ranking& ranking, Day first, Day last);

} // namespace hopstone
