#include "game/store/file/small_transaction.hpp"

namespace hopstone {

void in_small_transaction(Statements& sql, const std::function<void(Statements&)>& work) {
    in_transaction(sql, work);
}

} // namespace hopstone
