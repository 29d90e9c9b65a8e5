#pragma once

#include "engine/serve/service.hpp"
#include "game/server/tables/runs.hpp"

#include <map>
#include <string>

namespace hopstone {

/// Everyone reads the same few tables, so each reply is kept until the board next changes.
class TableCache {
public:
    /// `reader` must be the same each time, and never write.
    const engine::Response& reply(SQLite::Database& reader, const Listing& listing, Rows rows);

private:
    std::int64_t data_version_ = 0;
    std::map<std::string, engine::Response> replies_;
};

} // namespace hopstone
