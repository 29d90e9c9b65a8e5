#include "game/ui/notices.hpp"

#include "engine/core/text.hpp"

namespace hopstone {

void Notices::add(std::string_view text) {
    if (waiting_.empty() || waiting_.back() != text) {
        waiting_.push_back(engine::printable(text));
    }
}

bool Notices::update(double now) {
    const double reading_ms = 2000 + 45 * static_cast<double>(shown_.size());
    const bool busy = !shown_.empty() && now - shown_at_ < reading_ms;
    const bool idle = shown_.empty() && waiting_.empty();
    if (busy || idle) {
        return false;
    }
    shown_.clear();
    if (!waiting_.empty()) {
        shown_ = std::move(waiting_.front());
        waiting_.pop_front();
    }
    shown_at_ = now;
    return true;
}

void Notices::draw(const Page& page, double now) const {
    draw_plate({page.pen.faded((now - shown_at_) / 120), page.size}, {shown_, palette::plum, palette::cream}, placer_);
}

} // namespace hopstone
