#include "game/features/endless/hint_queries.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

namespace hopstone {

std::set<std::string, std::less<>> hints_seen(Store& store) {
    std::set<std::string, std::less<>> names;
    store.file().use([&](SQLite::Database& database) {
        for (auto rows = query(database, "SELECT name FROM hints_seen"); rows.executeStep();) {
            names.insert(rows.getColumn(0).getString());
        }
    });
    return names;
}

void note_hint(Store& store, const std::string& name) {
    store.file().use([&](SQLite::Database& database) {
        query(database, "INSERT OR IGNORE INTO hints_seen VALUES (?)", {name}).exec();
    });
}

} // namespace hopstone
