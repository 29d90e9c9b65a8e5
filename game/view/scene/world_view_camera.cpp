// Where the view points its camera.

#include "game/view/art/style/page.hpp"
#include "game/view/scene/world_view.hpp"

namespace hopstone {
namespace {

/// The platform that was missed, beyond the flight's end.
constexpr double beyond_miss = 1.2;
constexpr double flight_margin = 0.3;

/// In pixels. The picture keeps as clear of both sides, so that it stays in the middle.
double notch_width(const Looks& looks) {
    return std::max(looks.surface.covered_before.x, looks.surface.covered_after.x);
}

} // namespace

bool WorldView::make_room_for_card(const RenderState& state) {
    const World& world = state.world;
    const double scale = page_scale(pixels_, looks_);
    const Bounds page = page_area(pixels_, looks_);
    const Vec2 card = aside_room(page.size() / scale) * scale;
    const bool is_wide = card.x > 0;
    covered_ = is_wide ? Vec2{std::min((card.x + pixels_.x - page.max.x) / pixels_.x, 0.8), 0}
                       : Vec2{0, std::min((card.y + page.min.y) / pixels_.y, 0.8)};
    const Vec2 room = camera_.span() * (1.0 - covered_);

    Vec2 middle = camera_.target() - camera_.span() * covered_ / 2.0;
    Bounds subject = Bounds::around(world.ball().position, {1, 1});
    Vec2 ending = subject.centre();
    if (const auto flight = trail_.extent(); flight && world.phase() == Phase::over) {
        subject = *flight;
        ending = trail_.ending().value_or(subject.centre());
    }
    if (state.remedy != nullptr) {
        for (const Vec2 point : state.remedy->points) {
            subject = subject.joined({point, point});
        }
        subject = subject.joined(Bounds::around(state.remedy->far_edge, {0, beyond_miss}));
    }
    middle.x = is_wide ? subject.centre().x : middle.x;
    middle = including(middle, room, subject.grown(flight_margin));
    // Of a flight that will not fit, the end matters most.
    middle = including(middle, room, Bounds::around(ending, {beyond_miss, beyond_miss}));
    camera_.glide_to(middle + camera_.span() * covered_ / 2.0, 0.45);
    return std::max(covered_.x, covered_.y) < 0.65;
}

Vec2 WorldView::frame_rest(const World& world) const {
    const Vec2 covered{2 * notch_width(looks_) / camera_.zoom(), foot_ / camera_.zoom()};
    return framing_.frame_rest(world, camera_.span() - covered) - Vec2{0, covered.y / 2};
}

void WorldView::fit(const World& world) {
    const Vec2 open = pixels_ - Vec2{2 * notch_width(looks_), foot_};
    camera_.fit(pixels_, framing_.least_view(world, pixels_) * pixels_ / open);
    if (world.phase() == Phase::ready || world.tick == 0) {
        camera_.cut_to(frame_rest(world));
    }
}

// A bounce, a push or a long fall can take the ball anywhere. Out of a plain miss it just drops.
void WorldView::keep_ball_in_view(const World& world) {
    const bool followed = world.phase() == Phase::ready || framing_.follows_flights();
    Vec2 ball = world.ball().position;
    ball.y = followed ? std::max(ball.y, world.floor + 3) : camera_.centre().y;
    const Vec2 held = including(camera_.centre(), camera_.span(), Bounds::around(ball, {0.45, 0.45}));
    if (held != camera_.centre()) {
        camera_.shift(held - camera_.centre());
    }
}

} // namespace hopstone
