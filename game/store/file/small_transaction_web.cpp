// A page stores its files only between jobs, and never after a trap, so the browser's database never has half of a
// commit. A journal file is a large part of a small save's time, so it does without. A large change keeps the file,
// since its journal would not fit in memory.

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
