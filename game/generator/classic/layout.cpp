#include "game/generator/classic/layout.hpp"

#include "game/generator/classic/difficulty.hpp"

namespace hopstone {
namespace {

using engine::mix;

constexpr double pillar_foot = -24;
constexpr double slab_thickness = 0.3;
constexpr double lowest_top = -1.1;
constexpr double highest_top = 1.7;
constexpr double least_gap = 1.0;
constexpr double hazard_gap = 3.0;

/// To the millimetre, so that replays stay short and readable.
double tidy(double metres) {
    return std::floor(metres * 1000 + 0.5) / 1000;
}
Vec2 tidy(Vec2 v) {
    return {tidy(v.x), tidy(v.y)};
}

Piece pillar(Kind kind, double x, double top, double width) {
    const double half_height = tidy((top - pillar_foot) / 2);
    return {.kind = kind, .at = tidy({x, top - half_height}), .size = {tidy(width), 2 * half_height}};
}

class Layout {
public:
    Layout(const Stretch& before, const Brief& brief, const Tuning& tuning, engine::Random& random)
        : brief_(brief), tuning_(tuning), random_(random), hardness_(difficulty(brief.number)) {
        const Piece& platform = before.front();
        const Bounds range = range_of(platform);
        from_ = {range.centre().x, range.centre().y + platform.size.y / 2};
        from_width_ = platform.size.x;
        from_left_ = range.min.x;
        clear_from_ = range.max.x;
        for (const Piece& piece : before) {
            clear_from_ = std::max(clear_from_, range_of(piece).max.x);
        }
    }

    Stretch build() {
        switch (brief_.recipe.extra) {
        case Extra::ramp: return with_ramp();
        case Extra::spring: return with_spring();
        case Extra::backboard: return with_backboard();
        case Extra::sparks: return with_sparks();
        case Extra::windmill: return with_windmill();
        case Extra::none: break;
        }
        return {brief_.recipe.travel == Travel::still ? plain(window_width(), least_gap) : traveller()};
    }

private:
    /// How much level ground the window covers.
    [[nodiscard]] double window_width() const { return brief_.window / 1000 * tuning_.reach_per_second; }

    /// Roughly how far the ball runs on after a usual jump.
    [[nodiscard]] double run_on() const {
        switch (brief_.recipe.surface) {
        case Kind::ice: return 0.8;
        case Kind::sand: return 0.45;
        default: return 0;
        }
    }

    double next_top() {
        const double rise = random_.between(-1, 1) * mix(0.55, 1.15, hardness_) - 0.25 * from_.y;
        return std::clamp(from_.y + rise, lowest_top, highest_top);
    }

    double next_centre(double half_span, double gap) {
        const double nearest = std::max(clear_from_ + gap + half_span, from_.x + mix(4.3, 3.1, hardness_));
        return random_.between(nearest, std::max(nearest + 0.3, from_.x + mix(4.9, 6.3, hardness_)));
    }

    [[nodiscard]] Piece landing(double x, double top, double width) const {
        Piece platform = pillar(brief_.recipe.surface, x, top, width + run_on());
        platform.mark = run_on() / 2;
        return platform;
    }

    Piece plain(double width, double gap) {
        const double x = next_centre((width + run_on()) / 2, gap);
        return landing(x, next_top(), width);
    }

    Piece traveller() {
        Piece platform{.kind = brief_.recipe.surface, .size = {tidy(window_width() * 0.9 + 0.35), slab_thickness}};
        const double sway = random_.between(0.7, 1.0) * mix(1.0, 1.35, hardness_);
        if (brief_.recipe.travel == Travel::shuttle) {
            const auto eighths = static_cast<double>(random_.below(4));
            const Vec2 heading = engine::rotation(eighths / 8).apply({1, 0});
            platform.motion.path = Shuttle{tidy(heading * Vec2{2.0, 1.5} * sway)};
        } else if (brief_.recipe.travel == Travel::ellipse) {
            platform.motion.path = Ellipse{tidy(1.15 * sway), tidy(1.15 * sway * random_.between(0.8, 0.93))};
        } else {
            platform.at = {tidy(0.85 * sway), 0};
            platform.motion.path = Orbit{{0, 0}};
        }
        platform.motion.period = brief_.cycle * random_.sign();
        platform.motion.phase = tidy(random_.unit() * 0.999);

        const Bounds range = range_of(platform);
        const double x = next_centre(range.size().x / 2, least_gap * 0.7);
        const Vec2 shift = tidy(Vec2{x, next_top() * 0.7} - range.centre());
        platform.at = tidy(platform.at + shift);
        if (auto* orbit = std::get_if<Orbit>(&platform.motion.path)) {
            orbit->around = shift;
        }
        return platform;
    }

    /// Where a ball from the middle of the last platform comes down to `top`, off the middle of `pad`.
    [[nodiscard]] double bounce_to(const Piece& pad, double top) const {
        const double g = tuning_.gravity;
        const Vec2 leg = Vec2{pad.at.x, pad.top()} - from_;
        const double reach = leg.x / (1 - leg.y / (launch_slope * leg.x));
        const double across = std::sqrt(g * reach / (2 * launch_slope));
        const Vec2 in{across, across * launch_slope - g * leg.x / across};
        const Vec2 normal = engine::rotation(pad.home().angle).apply({0, 1});
        const Vec2 out = in - normal * ((1 + pad.material.bounce) * engine::dot(in, normal));
        const double falling = std::sqrt(std::max(0.0, out.y * out.y - 2 * g * (top - pad.top())));
        return pad.at.x + out.x * (out.y + falling) / g;
    }

    /// A bounce doubles an error, so the pad is long and the platform after it is wide. The pad is
    /// far enough out that the platform is all but beyond a direct jump.
    Stretch by_way_of(Piece pad, double pad_top, double top) {
        const double spread = std::max(window_width() * 0.6, 0.9);
        const double width = spread * 2.1;
        const double centre = from_left_ + stretch_limit.x - width / 2 - random_.between(0.05, 0.5);
        pad.size.x = tidy(spread + from_width_ * 0.55);
        pad.at = {engine::mix(from_.x, centre, 0.5), pad_top - pad.size.y / 2};
        for (int round = 0; round < 4; ++round) {
            pad.at.x += (centre - bounce_to(pad, top)) / 2;
        }
        pad.at = tidy(pad.at);
        return {landing(centre, top, width), pad};
    }

    Stretch with_ramp() {
        const double pad_top = std::max(from_.y + random_.between(-0.3, 0.4), lowest_top + 0.6);
        const Piece ramp{.kind = Kind::ramp, .size = {0, 0.26}, .degrees = -static_cast<double>(9 + random_.below(5))};
        return by_way_of(ramp, pad_top, std::max(pad_top - random_.between(0.7, 1.3), lowest_top));
    }

    Stretch with_spring() {
        const double top = std::min(from_.y + random_.between(0.6, 1.1), highest_top);
        return by_way_of({.kind = Kind::spring, .size = {0, 0.5}}, top - random_.between(1.4, 1.8), top);
    }

    /// A ledge too narrow to trust, with a wall behind that returns what overshoots.
    Stretch with_backboard() {
        const Piece platform = plain(std::max(window_width() * 0.55, 0.55), least_gap + 0.4);
        const double height = std::clamp(window_width() * 1.2, 1.2, 2.3);
        // Nearer than the ball's radius, so that nothing can lodge between them.
        const double face = platform.at.x + platform.size.x / 2 + 0.06;
        return {platform, pillar(Kind::wall, face + 0.13, platform.top() + height, 0.26)};
    }

    /// The top of the arc that joins the middles of the two platforms, above the middle of the gap.
    [[nodiscard]] Vec2 crest(const Piece& platform) const {
        const double rise = launch_slope * (platform.at.x - run_on() / 2 - from_.x) / 4;
        return {(clear_from_ + platform.at.x - platform.size.x / 2) / 2,
                from_.y + ball_radius + rise + (platform.top() - from_.y) / 4};
    }

    Stretch with_sparks() {
        const Piece platform = plain(window_width() * 1.1, hazard_gap);
        Piece cage{.kind = Kind::sparks, .at = tidy(crest(platform) + Vec2{0, 0.55}), .size = {2.2, 2.7}};
        const Vec2 room = spark_room(cage.size);
        const std::size_t count = brief_.recipe.ease > 1 ? 1 : 2 + random_.below(2);
        for (std::size_t i = 0; i < count; ++i) {
            // Whole numbers of round trips in a cycle, so that a gap seen once comes again.
            const Vec2 at = tidy(random_.inside({-room, room}));
            const auto trips = static_cast<double>(1 + random_.below(2));
            const double across = trips * random_.sign();
            cage.sparks.push_back({at, Vec2{across, random_.sign()} * room * (4 / brief_.cycle)});
        }
        return {platform, cage};
    }

    Stretch with_windmill() {
        const Piece platform = plain(window_width() * 1.1, hazard_gap - 0.3);
        const double arm = random_.between(1.05, 1.25);
        Piece bar{.kind = Kind::wall, .at = tidy(crest(platform) + Vec2{0, arm - 0.05}), .size = {tidy(2 * arm), 0.2}};
        // A bar looks the same after half a turn.
        bar.motion = {.path = Spin{}, .period = 2 * brief_.cycle * random_.sign()};
        bar.motion.phase = tidy(random_.unit() * 0.999);
        return {platform, bar};
    }

    const Brief& brief_;
    const Tuning& tuning_;
    engine::Random& random_;
    double hardness_;
    /// The middle of the last platform's top, averaged over its travels.
    Vec2 from_{0, 0};
    double from_width_ = 0;
    double from_left_ = 0;
    /// Nothing of the last stretch reaches further right.
    double clear_from_ = 0;
};

} // namespace

Stretch starting_stretch() {
    return {pillar(Kind::stone, 0, 0, 2.2)};
}

Stretch lay_out(const Stretch& before, const Brief& brief, const Tuning& tuning, engine::Random& random) {
    Stretch stretch = Layout(before, brief, tuning, random).build();
    for (Piece& piece : stretch) {
        piece.stretch = brief.number;
    }
    return stretch;
}

} // namespace hopstone
