#pragma once

#include "game/store/sql/sql.hpp"

namespace hopstone {

/// As in_transaction(), for a change of a few pages that is made during play.
void in_small_transaction(Statements& sql, const std::function<void(Statements&)>& work);

} // namespace hopstone
