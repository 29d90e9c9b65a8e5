// A page stores its files only between jobs, so no crash can leave half of a small commit in the browser's database.
// A journal file would be a third of such a save's time. A large change keeps it, since it would not fit in memory.

#include "game/store/file/small_transaction.hpp"

#include <SQLiteCpp/Database.h>

namespace hopstone {

void in_small_transaction(Statements& sql, const std::function<void(Statements&)>& work) {
    sql.database().exec("PRAGMA journal_mode = MEMORY");
    const auto use_file_again = [&] { sql.database().tryExec("PRAGMA journal_mode = DELETE"); };
    try {
        in_transaction(sql, work);
    } catch (...) {
        use_file_again();
        throw;
    }
    use_file_again();
}

} // namespace hopstone
