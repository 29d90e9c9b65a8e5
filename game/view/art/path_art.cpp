#include "game/view/art/piece_art.hpp"

namespace hopstone {
namespace {

constexpr double path_dot_radius = 0.022;
constexpr double path_end_radius = 0.06;

int dots_along(double metres) {
    return static_cast<int>(std::clamp(metres / 0.17, 4.0, 300.0));
}

void draw_shuttle_path(const Pen& world, const Bounds& view, Vec2 from, Vec2 by, const Colour& colour) {
    const int dots = dots_along(engine::length(by));
    for (int dot = 0; dot <= dots; ++dot) {
        const Vec2 at = from + by * (static_cast<double>(dot) / dots);
        const bool at_end = dot == 0 || dot == dots;
        if (view.contains(at)) {
            world.disc(at, at_end ? path_end_radius : path_dot_radius, colour);
        }
    }
}

/// `span` is the loop's width and height, and `place` gives the point at a part of one lap.
template <typename Place>
void draw_loop(const Pen& world, const Bounds& view, Vec2 span, const Colour& colour, Place place) {
    const int dots = dots_along(1.6 * (span.x + span.y));
    for (int dot = 0; dot < dots; ++dot) {
        const Vec2 at = place(static_cast<double>(dot) / dots);
        if (view.contains(at)) {
            world.disc(at, path_dot_radius, colour);
        }
    }
}

} // namespace

void draw_path(const Pen& world, const Bounds& view, const Blueprint& blueprint, const Colour& colour) {
    const Piece& piece = blueprint.piece;
    if (const auto* shuttle = std::get_if<Shuttle>(&piece.motion.path)) {
        draw_shuttle_path(world, view, piece.at, shuttle->by, colour);
    } else if (std::holds_alternative<Spin>(piece.motion.path)) {
        const Vec2 span = blueprint.range.size();
        draw_loop(world, view, span, colour, [&](double part) {
            return piece.at + engine::rotation(part).apply({span.x / 2, 0});
        });
    } else {
        const Vec2 span = blueprint.range.size() - engine::bounds_of(piece.home(), piece.size).size();
        draw_loop(world, view, span, colour,
                  [&](double part) { return blueprint.pose_at(part * std::abs(piece.motion.period)).position; });
    }
    if (const auto* orbit = std::get_if<Orbit>(&piece.motion.path)) {
        world.ring(orbit->around, {0.07, 0.07}, colour, 0.03);
    }
}

} // namespace hopstone
