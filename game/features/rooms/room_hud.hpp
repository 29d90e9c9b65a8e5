#pragma once

#include "game/features/rooms/room_visit.hpp"
#include "game/view/art/style/placement.hpp"

namespace hopstone {

/// What is written over a room's round: the clock, what to do, how it went, and who went out.
class RoomHud {
public:
    RoomHud(Ui& ui, const RoomVisit& visit) : ui_(ui), visit_(visit) {}

    /// `open` is the part of the window that no card covers, in pixels.
    void draw(DrawList& list, const Bounds& open) const;

private:
    [[nodiscard]] Phrase advice() const;
    void draw_clock(const Page& page, Vec2 wanted) const;

    Ui& ui_;
    const RoomVisit& visit_;
    Placer clock_placer_;
    Placer advice_placer_;
    Placer news_placer_;
};

} // namespace hopstone
