#pragma once

#include "game/view/art/style/placement.hpp"

#include <deque>

namespace hopstone {

/// Messages that appear one at a time where they cover least, and go by themselves.
class Notices {
public:
    void add(std::string_view text);
    /// Returns whether the notice on show has changed.
    bool update(double now);
    void draw(const Page& page, double now) const;
    [[nodiscard]] bool is_showing() const { return !shown_.empty(); }

private:
    std::deque<std::string> waiting_;
    std::string shown_;
    double shown_at_ = 0;
    Placer placer_;
};

} // namespace hopstone
