#pragma once

#include <string_view>

namespace hopstone {

/// The outbox's part of the migration from store 5 to store 6.
inline constexpr std::string_view outbox_migration_6 = R"sql(
)sql";

} // namespace hopstone
