#pragma once

#include <string>

namespace hopstone {

struct Restored {
    int players = 0;
    /// Those in the backup who have erased themselves since, and were erased again.
    int erased_again = 0;
    /// Whether the board that was replaced could be read. Only it knows who has erased themselves.
    bool knew_the_erased = false;
    /// Where that board is now. It is empty if there was none.
    std::string replaced{};
};

/// Puts a backup in a board's place, owned by the folder's owner, so that a service's own user can open it. Throws
/// engine::BadInput, having changed nothing, if the backup is not a sound board or the board is in use.
Restored restore_board(const std::string& backup, const std::string& folder);

} // namespace hopstone
