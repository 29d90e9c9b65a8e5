#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace hopstone {

/// A room's numbered events, and the requests that wait for the next one.
class EventLog {
public:
    struct Reader {
        int guest = 0;
        std::int64_t after = 0;
        /// When it is answered with no events.
        double until = 0;
        /// Is called once, with a JSON array.
        std::function<void(const std::string& events)> answer;
    };

    /// `event` is a JSON object, which is given its `n`.
    void add(const std::string& event);
    /// The next event must say all that the earlier ones did.
    void forget_events() { events_.clear(); }

    /// If its guest has too many waiting, the oldest is answered.
    void add_reader(Reader reader);
    /// Answers each reader that has news, or has waited long enough.
    void answer_readers(double now);

    [[nodiscard]] std::size_t size() const { return events_.size(); }
    [[nodiscard]] std::size_t readers() const { return readers_.size(); }
    [[nodiscard]] std::int64_t latest() const { return latest_; }

private:
    [[nodiscard]] std::string events_after(std::int64_t after) const;

    std::vector<std::string> events_;
    std::int64_t latest_ = 0;
    std::vector<Reader> readers_;
};

} // namespace hopstone
