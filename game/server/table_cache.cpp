#include "game/server/table_cache.hpp"

#include "game/server/replies.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

namespace hopstone {

const engine::Response& TableCache::reply(SQLite::Database& reader, const Listing& listing, Rows rows) {
    constexpr std::size_t most_kept = 64;
    // data_version changes with each commit of any other connection, the owner's commands included.
    const std::int64_t version = reader.execAndGet("PRAGMA data_version").getInt64();
    if (version != data_version_ || replies_.size() >= most_kept) {
        replies_.clear();
        data_version_ = version;
    }
    const std::string key = fmt::format("{} {} {}", listing.key(), rows.limit, rows.offset);
    if (const auto kept = replies_.find(key); kept != replies_.end()) {
        return kept->second;
    }
    return replies_.emplace(key, scores_reply(bests_in(reader, listing, rows))).first->second;
}

} // namespace hopstone
