#include "game/sim/generator/journey/jump_layout.hpp"

#include "game/sim/course/solver.hpp"

#include <algorithm>
#include <cmath>

namespace hopstone {
namespace {

constexpr double narrowest_gap = 0.6;
constexpr double cage_gap = 3;
constexpr double blade_gap = 3.1;
constexpr double island_thickness = 0.42;

} // namespace

Stretch JumpLayout::build(Seconds cycle) {
    const Recipe& recipe = leg_.recipe;
    switch (recipe.extra) {
    case Extra::ramp: {
        const double degrees = -static_cast<double>(9 + random_.below(5));
        return with_bounce_pad({.kind = Kind::ramp, .size = {0, 0.26}, .degrees = degrees},
                               top() + random_.between(0.7, 1.1));
    }
    case Extra::spring:
        return with_bounce_pad({.kind = Kind::spring, .size = {0, 0.5}}, top() - random_.between(0.9, 1.3));
    case Extra::backboard: {
        const Piece ledge = landing(std::max(window_ * 0.55, 95.0), narrowest_gap + 0.4);
        return {ledge, backboard_behind(ledge, std::clamp(window_width(), 1.1, 2.0))};
    }
    case Extra::sparks: {
        const Piece platform = landing(window_, cage_gap);
        const std::size_t count = recipe.ease > 1 ? 1 : 2 + random_.below(2);
        return {platform, cage_before(platform, takeoff_, count, cycle, random_)};
    }
    case Extra::windmill: {
        const Piece platform = landing(window_, blade_gap);
        return {platform, blade_before(platform, takeoff_, cycle, random_)};
    }
    case Extra::none: break;
    }
    return {recipe.travels() ? moving_platform(cycle) : landing(window_, narrowest_gap)};
}

// The platform is no higher than half the jump's own crest, so that the ball comes down steeply enough to stick.
double JumpLayout::top() const {
    return std::min(leg_.top, takeoff_.from.y + 0.31 * level_reach(leg_.hold, tuning_));
}

double JumpLayout::touch_down(double hold) const {
    const double reach = level_reach(hold, tuning_);
    const double rise = top() - takeoff_.from.y;
    return takeoff_.from.x + reach / 2 * (1 + std::sqrt(std::max(1 - 4 * rise / (launch_slope * reach), 0.0)));
}

// The constants are fitted to the slides of level landings.
double JumpLayout::slide(double hold) const {
    const double reach = level_reach(hold, tuning_);
    switch (leg_.recipe.surface) {
    case Kind::ice: return 0.194 * reach;
    case Kind::sand: return 0.205 * std::sqrt(reach);
    default: return 0;
    }
}

Piece JumpLayout::standing(double x, double width) const {
    if (leg_.land != LandId::orrery || leg_.recipe.extra == Extra::backboard) {
        return pillar(leg_.recipe.surface, x, top(), width);
    }
    return {.kind = leg_.recipe.surface,
            .at = round_to_mm({x, top() - island_thickness / 2}),
            .size = {round_to_mm(width), island_thickness}};
}

Piece JumpLayout::landing(double window, double gap) const {
    const double longest = leg_.hold + window / 2;
    const double near_edge = touch_down(leg_.hold - window / 2);
    const double width = touch_down(longest) + slide(longest) - near_edge;
    // A climb needs room to clear the corner.
    const double room = std::max(gap, narrowest_gap + 0.5 * (top() - takeoff_.from.y));
    Piece platform = standing(std::max(near_edge, takeoff_.clear_from + room) + width / 2, width);
    platform.mark = round_to_mm(slide(leg_.hold) / 2);
    return platform;
}

Piece JumpLayout::moving_platform(Seconds cycle) {
    Piece slab{.kind = leg_.recipe.surface, .size = {round_to_mm(window_width() * 0.85 + 0.25), slab_thickness}};
    const double sway = random_.between(0.75, 1.1);
    set_travelling(slab, leg_.recipe.travel, sway, cycle, random_);
    const MotionSpec& motion = leg_.motion;
    if (motion.heading) {
        slab.motion.path = Shuttle{round_to_mm(*motion.heading * (2 * sway))};
    }
    slab.motion.period = motion.turn ? cycle * *motion.turn : slab.motion.period;
    slab.motion.phase = motion.phase.value_or(slab.motion.phase);
    const double nearest = takeoff_.clear_from + narrowest_gap + range_of(slab).size().x / 2;
    centre_path(slab, {std::max(touch_down(leg_.hold), nearest), top() - slab_thickness / 2});
    return slab;
}

// A bounce doubles an error, so the pad is long and the platform after it is wide. It stands at the
// far side of the view, all but beyond a direct jump.
Stretch JumpLayout::with_bounce_pad(Piece pad, double pad_top) {
    const double spread = std::clamp(window_width() * 0.72, 0.85, 1.7);
    const double width = spread * 2.1;
    const double centre = takeoff_.left + stretch_limit.x - width / 2 - random_.between(0.05, 0.5);
    pad.size.x = round_to_mm(spread + takeoff_.width * 0.55);
    pad.at.y = pad_top - pad.size.y / 2;
    aim_pad(pad, takeoff_.from, {centre, top()}, tuning_);
    return {standing(centre, width), pad};
}

} // namespace hopstone
