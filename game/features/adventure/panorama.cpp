#include "game/features/adventure/panorama.hpp"

#include "game/sim/generator/parts.hpp"
#include "game/view/art/ball_art.hpp"
#include "game/view/art/charm_art.hpp"
#include "game/view/art/piece_art.hpp"
#include "game/view/art/prop_art.hpp"
#include "game/view/lands/land_art.hpp"
#include "game/view/lands/weather.hpp"

namespace hopstone {
namespace {

constexpr std::size_t land_count = land_names.size();
/// The picture is drawn as if the pillars were this many metres apart.
constexpr double metres_between_lands = 2.5;

/// The part of each land that is shown, as a place along it.
constexpr std::array<double, land_count> viewpoints{6, 0, 0, 0, 0, -6};

class PanoramaPainter {
public:
    PanoramaPainter(DrawList& list, const Panorama& panorama, const Looks& looks)
        : list_(list), road_(panorama), looks_(looks), stride_(panorama.tops[1].x - panorama.tops[0].x),
          metre_(std::min(stride_ / metres_between_lands * (is_upright() ? 1.25 : 1), list.size().y / 7)) {}

    void draw() const {
        list_.backdrop.mist = engine::rgb(0xe8c2d0);
        for (std::size_t ridge = 0; ridge < list_.backdrop.ridges.size(); ++ridge) {
            shape_ridge(ridge);
        }
        if (!looks_.high_contrast) {
            draw_details();
        }
        draw_sky();
        for (std::size_t land = 0; land < land_count; ++land) {
            draw_stop(land);
        }
        for (std::size_t land = 1; land < land_count; ++land) {
            draw_way_to(land);
        }
        const Pen ball = pen_on(static_cast<std::size_t>(road_.chosen)).at({-0.25, 0}).scaled(1.3);
        draw_ball(ball, {.position = {0, ball_radius},
                         .squash = 0.04 * wave(road_.clock * 0.45),
                         .clock = road_.clock,
                         .ball = looks_.ball});
    }

private:
    [[nodiscard]] bool is_upright() const { return list_.size().y > list_.size().x; }

    [[nodiscard]] const Land& land_at(std::size_t land) const { return looks_.lands.of(static_cast<LandId>(land)); }

    /// In metres, up from the middle of a pillar's top.
    [[nodiscard]] Pen pen_on(std::size_t land) const {
        return Pen(list_).at(road_.tops.at(land)).scaled({metre_, -metre_});
    }

    [[nodiscard]] SceneryCanvas scenery_for(std::size_t land, const Pen& corner, Vec2 span) const {
        return {.pen = corner.scaled(metre_),
                .span = span,
                .travelled = viewpoints.at(land),
                .lift = 0,
                .clock = road_.clock,
                .land = land_at(land),
                .ridge_height = art_of(static_cast<LandId>(land)).ridge_height};
    }

    /// A land's own scenery, in a strip about its pillar. It is narrow, since scenery reaches beyond its span.
    [[nodiscard]] SceneryCanvas scenery_of(std::size_t land) const {
        const Vec2 span{0.1, 7};
        const Vec2 corner = road_.tops.at(land) - Vec2{span.x / 2, span.y * ground_line - 0.9} * metre_;
        return scenery_for(land, Pen(list_).at(corner), span);
    }

    [[nodiscard]] Pen summit_pen() const { return pen_on(land_count - 1).at({0, 1.6}); }

    void draw_details() const {
        draw_stars(scenery_for(land_count - 1, Pen(list_), list_.size() * Vec2{1, 0.6} / metre_));
        for (std::size_t land = 0; land < land_count; ++land) {
            const SceneryCanvas canvas = scenery_of(land);
            // Each land draws round its own sun. The Orrery's is the summit's star, and the others' are out of sight.
            const Vec2 star = summit_pen().to_pixels(Vec2{0, 0}) - canvas.pen.to_pixels(Vec2{0, 0});
            list_.backdrop.sun_at = land + 1 == land_count ? star : -2.0 * list_.size();
            art_of(static_cast<LandId>(land)).draw_details(canvas);
        }
    }

    void draw_sky() const {
        engine::Backdrop& backdrop = list_.backdrop;
        const Land& dawn = land_at(0);
        const Land& night = land_at(land_count - 1);
        backdrop.sky = {night.sky[0], engine::rgb(0x8a6cb8), engine::rgb(0xffc9a8)};
        backdrop.horizon = road_.tops[0].y + metre_;
        backdrop.sun_at = road_.tops[0] + Vec2{-0.15 * stride_, -1.5 * metre_};
        backdrop.sun_radius = 0.5 * metre_;
        backdrop.sun = dawn.sun;
        backdrop.glow_radius = 3.5 * metre_;
        backdrop.glow = dawn.glow.faded(0.6);
    }

    /// Each land's own skyline, joined to the next half way between their pillars.
    void shape_ridge(std::size_t number) const {
        static constexpr std::array colours{engine::rgb(0xa48ac8), engine::rgb(0x9279bc), engine::rgb(0x7c66aa),
                                            engine::rgb(0x665494)};
        engine::Backdrop::Ridge& ridge = list_.backdrop.ridges.at(number);
        ridge.colour = colours.at(number);
        ridge.level = road_.tops[land_count - 1].y;
        ridge.depth = (list_.size().y - ridge.level) * (1.1 + 0.35 * static_cast<double>(number));
        ridge.shift = 0;
        for (std::size_t sample = 0; sample < ridge.skyline.size(); ++sample) {
            const double x = static_cast<double>(sample) * list_.backdrop.spacing();
            const auto height_in = [&](std::size_t land) {
                const SceneryCanvas canvas = scenery_of(land);
                const Vec2 corner = canvas.pen.to_pixels(Vec2{0, 0});
                return corner.y + metre_ * canvas.skyline(number, (x - corner.x) / metre_);
            };
            const double place = std::clamp((x - road_.tops[0].x) / stride_, 0.0, land_count - 1.001);
            const auto before = static_cast<std::size_t>(place);
            const double part = engine::ease::in_out(ramp_between(0.35, 0.65, engine::fraction(place)));
            ridge.skyline[sample] = static_cast<float>(engine::mix(height_in(before), height_in(before + 1), part));
        }
    }

    void draw_stop(std::size_t land) const {
        static const Blueprint stop(pillar(Kind::stone, 0, 0, 1.45));
        const Pen pen = pen_on(land);
        const auto number = static_cast<int>(land);
        const double depth = (list_.size().y - road_.tops.at(land).y) / metre_;
        pen.glow({0, 0.2}, 1.5, land_at(land).sky[1].faded(0.4));
        if (number > 0 && number <= road_.furthest_camp) {
            draw_tent(pen.at({0.3, 0}).scaled(0.42));
        }
        Land setting = land_at(land);
        setting.mist = list_.backdrop.mist;
        draw_piece(pen, {{-1, -depth}, {1, 1}}, stop, {.clock = road_.clock}, setting, looks_);
        if (land + 1 == land_count) {
            const Pen summit = summit_pen();
            summit.glow({0, 0}, 0.9, palette::gold.faded(road_.has_summit ? 0.7 : 0.25));
            summit.star({0, 0}, 0.36, 5, 0.5, road_.has_summit ? palette::gold : palette::lilac);
        }
    }

    /// Dots for a way that has been gone, and smaller, dimmer ones for the rest.
    void draw_way_to(std::size_t land) const {
        constexpr int dots = 15;
        const bool is_known = std::cmp_less_equal(land, road_.furthest_camp);
        for (int dot = 2; dot < dots - 1; ++dot) {
            const double part = static_cast<double>(dot) / dots;
            const Vec2 at = engine::mix(road_.tops.at(land - 1), road_.tops.at(land), part) -
                            Vec2{0, metre_ * (0.3 + 4.4 * part * (1 - part))};
            Pen(list_).disc(at, metre_ * (is_known ? 0.055 : 0.032), palette::cream.faded(is_known ? 1 : 0.6));
        }
    }

    DrawList& list_;
    const Panorama& road_;
    const Looks& looks_;
    double stride_;
    double metre_;
};

} // namespace

void draw_panorama(DrawList& list, const Panorama& panorama, const Looks& looks) {
    PanoramaPainter(list, panorama, looks).draw();
}

} // namespace hopstone
