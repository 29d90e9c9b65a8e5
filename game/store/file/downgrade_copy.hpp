#pragma once

#include "game/store/file/incremental_copy.hpp"
#include "game/store/file/store_file.hpp"

namespace hopstone {

/// Makes scores.v5.db, for going back to that release, out of a large store that has been migrated without it.
/// No run is packed until then, so the runs are still as that release wrote them.
class DowngradeCopy {
public:
    explicit DowngradeCopy(StoreFile& store) : store_(store) {}

    [[nodiscard]] bool is_owed();

    /// Makes a slice of the copy, if it is owed, and returns whether there is more to do. A full disk cancels it.
    bool work();

private:
    bool work_on_draft();

    StoreFile& store_;
    std::optional<IncrementalCopy> draft_;
};

} // namespace hopstone
