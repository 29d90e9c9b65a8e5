#include "game/server/tables/listing.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace hopstone {

std::string Listing::key() const {
    std::string period = is_weekly ? iso_date(start_of_week(day)) : "all";
    if (table == tables::daily) {
        period = iso_date(day);
    }
    return fmt::format("{} {} {}{}", rules, table.name, period, is_fresh_only ? " fresh" : "");
}

std::string_view Listing::table_name() const {
    const auto* const named = std::ranges::find_if(
        table_names, [this](const TableName& each) { return each.table == table && each.rules == rules; });
    return named != table_names.end() ? named->name : table.name;
}

bool Listing::has_begun(Timestamp now) const {
    constexpr Timestamp hour = 3600;
    // The Line Islands are 14 hours ahead of UTC.
    return table != tables::daily || now + 14 * hour >= Timestamp{day} * 24 * hour;
}

Listing listing_of(const Placing& placing, Day arrived_on) {
    return {placing.table, placing.rules, placing.daily.value_or(arrived_on)};
}

std::vector<Listing> listings_within(const Listing& widest, bool is_fresh) {
    std::vector<Listing> listings;
    for (const bool is_weekly : {false, true}) {
        for (const bool is_fresh_only : {false, true}) {
            if ((is_fresh || !is_fresh_only) && (widest.table != tables::daily || !is_weekly)) {
                listings.push_back({widest.table, widest.rules, widest.day, is_weekly, is_fresh_only});
            }
        }
    }
    return listings;
}

} // namespace hopstone
