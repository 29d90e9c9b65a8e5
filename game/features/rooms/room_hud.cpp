#include "game/features/rooms/room_hud.hpp"

#include "game/features/rooms/room_widgets.hpp"
#include "game/ui/controls.hpp"

namespace hopstone {

Phrase RoomHud::advice() const {
    using Showing = RoomVisit::Showing;
    const Words& words = ui_.words();
    const RoomClient& client = visit_.client();
    const Guest* own = client.room().guest_numbered(client.own_id());
    switch (visit_.showing()) {
    case Showing::getting_ready: return words["room.rules"];
    case Showing::aiming:
        if (visit_.match().counts_notches()) {
            return words.say("play.charge", visit_.match().charge().value_or(0));
        }
        if (const Phrase caption = visit_.guide_caption(); !caption.view().empty()) {
            return caption;
        }
        if (own != nullptr && own->hearts == 0) {
            return words["room.ghost"];
        }
        return client.room().round <= 2 ? jump_prompt(ui_) : Phrase{};
    case Showing::waiting:
        if (!visit_.is_playing()) {
            return words["room.others_jump"];
        }
        return words[client.has_jumped() ? "room.sent" : "room.too_late"];
    case Showing::standings: return visit_.own_result();
    default: return {};
    }
}

void RoomHud::draw_clock(const Page& page, Vec2 wanted) const {
    constexpr double radius = 30;
    const Seconds left = visit_.time_left();
    const bool is_urgent = left < 3 && visit_.showing() == RoomVisit::Showing::aiming;
    const Pen pen = page.pen.at(clock_placer_.place(page, Vec2{2 * radius}, wanted).centre());
    pen.disc({0, 0}, radius, is_urgent ? palette::red : palette::plum.faded(0.92));
    pen.arc({0, 0}, radius - 5, -0.25, left * 1000 / round_clock, is_urgent ? engine::white : palette::gold, 4);
    engine::write(pen, Phrase::format("{}", static_cast<int>(std::ceil(left))), {0, 0},
                  {type_size::title, engine::white, Weight::bold, Align::centre});
}

void RoomHud::draw(DrawList& list, const Bounds& open) const {
    const Page whole = page_of(list, ui_.looks());
    const Vec2 origin = whole.pen.to_pixels(Vec2{0, 0});
    const Bounds limits{{0, 0}, whole.size};
    const Bounds room{limits.nearest((open.min - origin) / whole.pen.zoom()),
                      limits.nearest((open.max - origin) / whole.pen.zoom())};
    const Page page{whole.pen.at(room.min), room.size()};
    const RoomState& state = visit_.client().room();
    const bool is_small = !is_big_screen(whole.size);
    const Vec2 top{page.size.x / 2, 2 * space::section};

    if (state.stage == RoomState::Stage::jumping && visit_.time_left() > 0) {
        draw_clock(page, top);
    }
    Phrase news;
    if (visit_.client().is_out_of_touch()) {
        news = ui_.words()["room.reconnecting"];
    } else if (visit_.showing() == RoomVisit::Showing::standings) {
        news = out_text(state.guests, state.round, ui_.words());
    }
    if (!news.view().empty()) {
        draw_plate(page,
                   {news, engine::white, palette::red, is_small ? type_size::body : type_size::title, Weight::bold},
                   news_placer_, top + Vec2{0, is_narrow(whole.size) ? 0 : 3 * space::section});
    }
    if (const Phrase text = advice(); !text.view().empty()) {
        draw_plate(page, {.text = text, .text_size = is_small ? type_size::body : type_size::large}, advice_placer_,
                   Vec2{top.x, 0.88 * page.size.y});
    }
}

} // namespace hopstone
