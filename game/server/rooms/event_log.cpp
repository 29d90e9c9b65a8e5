#include "game/server/rooms/event_log.hpp"

#include "game/server/rooms/room_limits.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utility>

namespace hopstone {

void EventLog::add(const std::string& event) {
    events_.push_back(fmt::format(R"({{"n":{},{})", ++latest_, event.substr(1)));
}

std::string EventLog::events_after(std::int64_t after) const {
    const std::int64_t count = std::clamp<std::int64_t>(latest_ - after, 0, std::ssize(events_));
    return fmt::format("[{}]", fmt::join(events_.end() - count, events_.end(), ","));
}

void EventLog::add_reader(Reader reader) {
    const auto waiting = static_cast<std::size_t>(std::ranges::count(readers_, reader.guest, &Reader::guest));
    if (waiting >= room_limits::waiting_requests_per_guest) {
        const auto oldest = std::ranges::find(readers_, reader.guest, &Reader::guest);
        oldest->answer("[]");
        readers_.erase(oldest);
    }
    readers_.push_back(std::move(reader));
}

void EventLog::answer_readers(double now) {
    for (Reader& reader : std::exchange(readers_, {})) {
        if (reader.after < latest_ || reader.until <= now) {
            reader.answer(events_after(reader.after));
        } else {
            readers_.push_back(std::move(reader));
        }
    }
}

} // namespace hopstone
