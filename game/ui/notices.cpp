#include "game/ui/notices.hpp"

#include "engine/core/text.hpp"

#include <utility>

namespace hopstone {

void Notices::add(std::string_view text) {
    if (waiting_.empty() || waiting_.back() != text) {
        waiting_.push_back(engine::printable(text));
    }
}

void Notices::add_passing(std::string_view text) {
    passing_ = text;
}

void Notices::drop_passing() {
    passing_.clear();
    if (is_passing_) {
        shown_.clear();
    }
}

bool Notices::update(double now) {
    const double reading_ms = is_passing_ ? 2200 : 2000 + 45 * static_cast<double>(shown_.size());
    const bool has_next = !waiting_.empty() || !passing_.empty();
    const bool busy = !shown_.empty() && now - shown_at_ < reading_ms && !(is_passing_ && has_next);
    const std::string passing = std::exchange(passing_, {});
    if (busy || (shown_.empty() && !has_next)) {
        return false;
    }
    is_passing_ = waiting_.empty();
    shown_ = passing;
    if (!is_passing_) {
        shown_ = std::move(waiting_.front());
        waiting_.pop_front();
    }
    shown_at_ = now;
    return true;
}

void Notices::draw(const Page& page, double now) const {
    draw_plate({page.pen.faded((now - shown_at_) / 120), page.size},
               {shown_, palette::plum, is_passing_ ? palette::mint : palette::cream}, placer_);
}

} // namespace hopstone
