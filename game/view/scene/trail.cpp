#include "game/view/scene/trail.hpp"

#include "game/view/art/ball_art.hpp"

namespace hopstone {
namespace {

constexpr Tick steps_between_dots = 5;
constexpr Seconds wake_seconds = 0.42;

} // namespace

void Trail::follow(const World& world) {
    if (dots_.empty()) {
        lowest_footing_ = world.previous_position().y - 1;
    } else if (world.ball().support || world.ball().velocity.y >= 0) {
        lowest_footing_ = std::min(lowest_footing_, world.ball().position.y - 0.3);
    }
    if (world.phase() == Phase::flying && (world.tick - world.stance().since) % steps_between_dots == 0) {
        if (dots_.size() == most_dots) {
            dots_.erase(dots_.begin());
        }
        dots_.push_back({world.ball().position, world.time()});
    }
}

void Trail::predict(const World& world, Millis hold, World& scratch, Events& events) {
    clear();
    scratch = world;
    events.clear();
    for (step(scratch, {true, Jump{0, hold}}, events); scratch.phase() == Phase::flying; step(scratch, {}, events)) {
        follow(scratch);
    }
}

void Trail::draw_wake(const Pen& world, Seconds time, TrailId trail) const {
    for (std::size_t number = 0; number < dots_.size(); ++number) {
        const double left = 1 - (time - dots_[number].time) / wake_seconds;
        if (left > 0 && left < 1) {
            draw_trail_mark(world.at(dots_[number].at), trail, left, number);
        }
    }
}

void Trail::draw_whole(const Pen& world, const Colour& colour) const {
    for (const Dot& dot : dots_) {
        world.disc(dot.at, 0.06, palette::plum.faded(0.4 * colour.a));
        world.disc(dot.at, 0.042, colour);
    }
}

std::optional<Bounds> Trail::extent() const {
    if (dots_.empty()) {
        return std::nullopt;
    }
    Bounds extent{dots_.front().at, dots_.front().at};
    for (const Dot& dot : dots_) {
        extent = dot.at.y > lowest_footing_ ? extent.joined({dot.at, dot.at}) : extent;
    }
    return extent;
}

std::optional<Vec2> Trail::ending() const {
    const auto last =
        std::find_if(dots_.rbegin(), dots_.rend(), [this](const Dot& dot) { return dot.at.y > lowest_footing_; });
    return last != dots_.rend() ? std::optional(last->at) : std::nullopt;
}

void draw_landing_path(const Pen& world, const LandingPath& path) {
    // Rings, so that it is told from the real flight without colour.
    for (const Vec2 point : path.points) {
        world.ring(point, {0.06, 0.06}, palette::plum.faded(0.3), 0.045);
        world.ring(point, {0.052, 0.052}, palette::mint, 0.03);
    }
    world.line(path.near_edge, path.far_edge, palette::plum.faded(0.45), 0.13);
    world.line(path.near_edge, path.far_edge, palette::mint, 0.09);
}

Vec2 verdict_place(const LandingPath& path, Vec2 ending) {
    constexpr double below_top = 1.25;
    const bool fell_short = engine::length(ending - path.near_edge) < engine::length(ending - path.far_edge);
    return (fell_short ? path.near_edge : path.far_edge) - Vec2{0, below_top};
}

} // namespace hopstone
