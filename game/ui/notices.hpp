#pragma once

#include "game/view/art/style/placement.hpp"

#include <deque>

namespace hopstone {

/// Messages that appear one at a time where they cover least, and go by themselves.
class Notices {
public:
    void add(std::string_view text);
    /// For news that is stale in a moment. It is shown briefly, and only while no other notice wants the place.
    void add_passing(std::string_view text);
    /// Call when play stops.
    void drop_passing();
    /// Returns whether the notice on show has changed.
    bool update(double now);
    void draw(const Page& page, double now) const;
    [[nodiscard]] const std::string& shown() const { return shown_; }
    [[nodiscard]] bool is_showing() const { return !shown_.empty(); }

private:
    std::deque<std::string> waiting_;
    std::string passing_;
    std::string shown_;
    bool is_passing_ = false;
    double shown_at_ = 0;
    Placer placer_;
};

} // namespace hopstone
