#include "game/sim/generator/classic/layout.hpp"

#include "game/sim/generator/classic/composer.hpp"
#include "game/sim/generator/parts.hpp"

namespace hopstone {
namespace {

using engine::mix;

constexpr double lowest_top = -1.1;
constexpr double highest_top = 1.7;
constexpr double least_gap = 1.0;
constexpr double hazard_gap = 3.0;

class Layout {
public:
    Layout(const Stretch& before, const StretchSpec& spec, const Tuning& tuning, engine::Random& random)
        : spec_(spec), tuning_(tuning), random_(random), hardness_(difficulty(spec.number)), takeoff_(before) {}

    Stretch build() {
        switch (spec_.recipe.extra) {
        case Extra::ramp: return with_ramp();
        case Extra::spring: return with_spring();
        case Extra::backboard: return with_backboard();
        case Extra::sparks: return with_sparks();
        case Extra::windmill: return with_windmill();
        case Extra::none: break;
        }
        return {spec_.recipe.travel == Travel::still ? plain(window_width(), least_gap) : moving_platform()};
    }

private:
    /// How much level ground the window covers.
    [[nodiscard]] double window_width() const { return spec_.window / 1000 * tuning_.reach_per_second; }

    /// Roughly how far the ball runs on after a usual jump.
    [[nodiscard]] double slide_distance() const {
        switch (spec_.recipe.surface) {
        case Kind::ice: return 0.8;
        case Kind::sand: return 0.45;
        default: return 0;
        }
    }

    double next_top() {
        const double rise = random_.between(-1, 1) * mix(0.55, 1.15, hardness_) - 0.25 * takeoff_.from.y;
        return std::clamp(takeoff_.from.y + rise, lowest_top, highest_top);
    }

    double next_centre(double half_span, double gap) {
        const double nearest =
            std::max(takeoff_.clear_from + gap + half_span, takeoff_.from.x + mix(4.3, 3.1, hardness_));
        return random_.between(nearest, std::max(nearest + 0.3, takeoff_.from.x + mix(4.9, 6.3, hardness_)));
    }

    [[nodiscard]] Piece landing(double x, double top, double width) const {
        Piece platform = pillar(spec_.recipe.surface, x, top, width + slide_distance());
        platform.mark = slide_distance() / 2;
        return platform;
    }

    Piece plain(double width, double gap) {
        const double x = next_centre((width + slide_distance()) / 2, gap);
        return landing(x, next_top(), width);
    }

    Piece moving_platform() {
        Piece platform{.kind = spec_.recipe.surface,
                       .size = {round_to_mm(window_width() * 0.9 + 0.35), slab_thickness}};
        const double sway = random_.between(0.7, 1.0) * mix(1.0, 1.35, hardness_);
        set_travelling(platform, spec_.recipe.travel, sway, spec_.cycle, random_);
        const double x = next_centre(range_of(platform).size().x / 2, least_gap * 0.7);
        centre_path(platform, {x, next_top() * 0.7});
        return platform;
    }

    /// A bounce doubles an error, so the pad is long and the platform after it is wide. The pad is
    /// far enough out that the platform is all but beyond a direct jump.
    Stretch with_bounce_pad(Piece pad, double pad_top, double top) {
        const double spread = std::max(window_width() * 0.6, 0.9);
        const double width = spread * 2.1;
        const double centre = takeoff_.left + stretch_limit.x - width / 2 - random_.between(0.05, 0.5);
        pad.size.x = round_to_mm(spread + takeoff_.width * 0.55);
        pad.at.y = pad_top - pad.size.y / 2;
        aim_pad(pad, takeoff_.from, {centre, top}, tuning_);
        return {landing(centre, top, width), pad};
    }

    Stretch with_ramp() {
        const double pad_top = std::max(takeoff_.from.y + random_.between(-0.3, 0.4), lowest_top + 0.6);
        const Piece ramp{.kind = Kind::ramp, .size = {0, 0.26}, .degrees = -static_cast<double>(9 + random_.below(5))};
        return with_bounce_pad(ramp, pad_top, std::max(pad_top - random_.between(0.7, 1.3), lowest_top));
    }

    Stretch with_spring() {
        const double top = std::min(takeoff_.from.y + random_.between(0.6, 1.1), highest_top);
        return with_bounce_pad({.kind = Kind::spring, .size = {0, 0.5}}, top - random_.between(1.4, 1.8), top);
    }

    /// A ledge too narrow to trust, with a wall behind that returns what overshoots.
    Stretch with_backboard() {
        const Piece platform = plain(std::max(window_width() * 0.55, 0.55), least_gap + 0.4);
        const double height = std::clamp(window_width() * 1.2, 1.2, 2.3);
        return {platform, backboard_behind(platform, height)};
    }

    Stretch with_sparks() {
        const Piece platform = plain(window_width() * 1.1, hazard_gap);
        const std::size_t count = spec_.recipe.ease > 1 ? 1 : 2 + random_.below(2);
        return {platform, cage_before(platform, takeoff_, count, spec_.cycle, random_)};
    }

    Stretch with_windmill() {
        const Piece platform = plain(window_width() * 1.1, hazard_gap - 0.3);
        return {platform, blade_before(platform, takeoff_, spec_.cycle, random_)};
    }

    const StretchSpec& spec_;
    const Tuning& tuning_;
    engine::Random& random_;
    double hardness_;
    Takeoff takeoff_;
};

} // namespace

Stretch starting_stretch() {
    return {pillar(Kind::stone, 0, 0, 2.2)};
}

Stretch lay_out(const Stretch& before, const StretchSpec& spec, const Tuning& tuning, engine::Random& random) {
    Stretch stretch = Layout(before, spec, tuning, random).build();
    for (Piece& piece : stretch) {
        piece.stretch = spec.number;
    }
    return stretch;
}

} // namespace hopstone
