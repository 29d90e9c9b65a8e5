#include "game/sim/generator/parts.hpp"

#include "game/sim/course/solver.hpp"

#include <algorithm>
#include <cmath>

namespace hopstone {
namespace {

constexpr double pillar_foot = -24;

/// Where a ball comes down to `top`, off the middle of `pad`.
double bounce_to(const Piece& pad, Vec2 from, double top, double gravity) {
    const Vec2 leg = Vec2{pad.at.x, pad.top()} - from;
    const double across = std::sqrt(gravity * level_reach_through(leg) / (2 * launch_slope));
    const Vec2 in{across, across * launch_slope - gravity * leg.x / across};
    const Vec2 normal = engine::rotation(pad.home().angle).apply({0, 1});
    const Vec2 out = in - normal * ((1 + pad.material.bounce) * engine::dot(in, normal));
    const double falling = std::sqrt(std::max(0.0, out.y * out.y - 2 * gravity * (top - pad.top())));
    return pad.at.x + out.x * (out.y + falling) / gravity;
}

/// The top of the arc that joins the middles of two platforms, above the middle of the gap.
Vec2 crest(const Takeoff& takeoff, const Piece& platform) {
    const Vec2 from = takeoff.from;
    const double rise = launch_slope * (platform.at.x - platform.mark - from.x) / 4;
    return {(takeoff.clear_from + platform.at.x - platform.size.x / 2) / 2,
            from.y + ball_radius + rise + (platform.top() - from.y) / 4};
}

} // namespace

double round_to_mm(double metres) {
    return std::floor(metres * 1000 + 0.5) / 1000;
}

Vec2 round_to_mm(Vec2 point) {
    return {round_to_mm(point.x), round_to_mm(point.y)};
}

Takeoff::Takeoff(const Stretch& before) : width(before.front().size.x) {
    const Piece& platform = before.front();
    const Bounds range = range_of(platform);
    from = {range.centre().x, range.centre().y + platform.size.y / 2};
    left = range.min.x;
    clear_from = range.max.x;
    for (const Piece& piece : before) {
        clear_from = std::max(clear_from, range_of(piece).max.x);
    }
}

Seconds choose_cycle(const Piece& from, engine::Random& random) {
    if (from.motion) {
        return std::abs(from.motion.period);
    }
    // Whole numbers of steps, and short enough to bring an opening round within the longest wait.
    return static_cast<double>(30 + 2 * random.below(5)) / 10;
}

Bounds view_needed(const Piece& from, const Stretch& stretch) {
    Bounds needed = visible_part(from, range_of(from));
    for (const Piece& piece : stretch) {
        needed = needed.joined(visible_part(piece, range_of(piece)));
    }
    return needed;
}

bool fits_view(const Piece& from, const Stretch& stretch) {
    const Vec2 needed = view_needed(from, stretch).size();
    return needed.x <= stretch_limit.x && needed.y <= stretch_limit.y;
}

Piece pillar(Kind kind, double x, double top, double width) {
    const double half_height = round_to_mm((top - pillar_foot) / 2);
    return {.kind = kind, .at = round_to_mm({x, top - half_height}), .size = {round_to_mm(width), 2 * half_height}};
}

void set_travelling(Piece& slab, Travel travel, double sway, Seconds cycle, engine::Random& random) {
    if (travel == Travel::shuttle) {
        const auto eighths = static_cast<double>(random.below(4));
        const Vec2 heading = engine::rotation(eighths / 8).apply({1, 0});
        slab.motion.path = Shuttle{round_to_mm(heading * Vec2{2.0, 1.5} * sway)};
    } else if (travel == Travel::ellipse) {
        slab.motion.path = Ellipse{round_to_mm(1.15 * sway), round_to_mm(1.15 * sway * random.between(0.8, 0.93))};
    } else {
        slab.at = {round_to_mm(0.85 * sway), 0};
        slab.motion.path = Orbit{{0, 0}};
    }
    slab.motion.period = cycle * random.sign();
    slab.motion.phase = round_to_mm(random.unit() * 0.999);
}

void centre_path(Piece& slab, Vec2 centre) {
    const Vec2 shift = round_to_mm(centre - range_of(slab).centre());
    slab.at = round_to_mm(slab.at + shift);
    if (auto* orbit = std::get_if<Orbit>(&slab.motion.path)) {
        orbit->around = shift;
    }
}

void aim_pad(Piece& pad, Vec2 from, Vec2 target, const Tuning& tuning) {
    pad.at.x = engine::mix(from.x, target.x, 0.5);
    for (int round = 0; round < 4; ++round) {
        pad.at.x += (target.x - bounce_to(pad, from, target.y, tuning.gravity)) / 2;
    }
    pad.at = round_to_mm(pad.at);
}

Piece backboard_behind(const Piece& ledge, double height) {
    // Nearer than the ball's radius, so that nothing can lodge between them.
    const double face = ledge.at.x + ledge.size.x / 2 + 0.06;
    return pillar(Kind::wall, face + 0.13, ledge.top() + height, 0.26);
}

Piece cage_before(const Piece& platform, const Takeoff& takeoff, std::size_t sparks, Seconds cycle,
                  engine::Random& random) {
    Piece cage{.kind = Kind::sparks, .at = round_to_mm(crest(takeoff, platform) + Vec2{0, 0.55}), .size = {2.2, 2.7}};
    const Vec2 room = spark_room(cage.size);
    for (std::size_t i = 0; i < sparks; ++i) {
        // Whole numbers of round trips in a cycle, so that a gap seen once comes again.
        const Vec2 at = round_to_mm(random.inside({-room, room}));
        const auto trips = static_cast<double>(1 + random.below(2));
        const double across = trips * random.sign();
        cage.sparks.push_back({at, Vec2{across, random.sign()} * room * (4 / cycle)});
    }
    return cage;
}

Piece blade_before(const Piece& platform, const Takeoff& takeoff, Seconds cycle, engine::Random& random) {
    const double arm = random.between(1.05, 1.25);
    Piece bar{.kind = Kind::wall,
              .at = round_to_mm(crest(takeoff, platform) + Vec2{0, arm - 0.05}),
              .size = {round_to_mm(2 * arm), 0.2}};
    // A bar looks the same after half a turn.
    bar.motion = {.path = Spin{}, .period = 2 * cycle * random.sign()};
    bar.motion.phase = round_to_mm(random.unit() * 0.999);
    return bar;
}

} // namespace hopstone
