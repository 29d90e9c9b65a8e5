#include "game/view/scene/landscape.hpp"

#include "engine/action/ease.hpp"
#include "game/view/art/style/page.hpp"
#include "game/view/lands/land_art.hpp"

#include <algorithm>

namespace hopstone {
namespace {

constexpr Seconds changing_seconds = 1.6;
constexpr Seconds naming_seconds = 3;
constexpr double rule_width = 210;
constexpr Seconds gust_seconds = 2.4;

double blaze_for(const World& world) {
    return world.phase() == Phase::over ? 0 : ramp_between(2, 7, world.score().streak);
}

} // namespace

std::optional<Landscape::Visit> Landscape::visit_in(const World& world) {
    const Piece* platform = platform_piece(world, world.platform());
    if (platform == nullptr || !platform->land) {
        return std::nullopt;
    }
    return Visit{*platform->land, platform->stretch / platforms_each_round};
}

Land Landscape::unlit() const {
    if (!visit_) {
        return fixed_land_ ? looks_.lands.of(*fixed_land_) : looks_.lands.at(progress_);
    }
    const double part = engine::ease::in_out(engine::clamp01(since_entering_ / changing_seconds));
    const Land entered = looks_.lands.of(visit_->land, visit_->round);
    return part < 1 ? blend(left_behind_, entered, part) : entered;
}

void Landscape::cut_to(const World& world) {
    visit_ = visit_in(world);
    progress_ = world.platform();
    blaze_ = blaze_for(world);
    since_entering_ = gust_seconds;
    since_naming_ = world.platform() > 0 ? std::optional(naming_seconds) : std::nullopt;
    lit_ = lit_by_streak(unlit(), blaze_);
}

void Landscape::follow_visit(const World& world, Seconds elapsed) {
    // A platform that has crumbled away says nothing.
    if (const Visit visit = visit_in(world).value_or(*visit_); visit != *visit_) {
        left_behind_ = unlit();
        visit_ = visit;
        since_entering_ = 0;
        since_naming_ = 0;
    }
    since_entering_ += elapsed;
    if (world.platform() > 0) {
        since_naming_ = since_naming_.value_or(0) + (world.phase() == Phase::over ? 6 : 1) * elapsed;
    }
}

void Landscape::advance(const World& world, Seconds elapsed) {
    const double eased = 1 - std::exp(-elapsed * 1.2);
    progress_ += (world.platform() - progress_) * eased;
    blaze_ += (blaze_for(world) - blaze_) * eased;
    if (visit_) {
        follow_visit(world, elapsed);
    }
    lit_ = lit_by_streak(unlit(), blaze_);
}

LandId Landscape::home_of(const Piece& piece) const {
    if (fixed_land_) {
        return *fixed_land_;
    }
    return visit_ ? piece.land.value_or(visit_->land) : piece.shown_land();
}

void Landscape::draw_entry_gust(DrawList& list, const engine::Camera& camera) const {
    const bool is_quiet = looks_.reduced_motion || looks_.high_contrast;
    if (visit_ && since_entering_ < gust_seconds && !is_quiet) {
        const Land& entered = looks_.lands.of(visit_->land);
        draw_gust(scenery_canvas(list, camera, entered, 0), art_of(entered.id).motif, since_entering_ / gust_seconds);
    }
}

void Landscape::draw_name(const Page& page) const {
    if (!visit_ || !since_naming_ || *since_naming_ >= naming_seconds) {
        return;
    }
    // It grows and shrinks, since faded letters could not be read.
    const double shown = engine::clamp01(std::min(*since_naming_, naming_seconds - *since_naming_) / 0.25);
    const double swell = looks_.reduced_motion ? 1 : engine::mix(0.3, 1.0, engine::ease::out(shown));
    const std::string_view name = looks_.words.in("land", name_of(visit_->land));
    engine::TextStyle style{.size = is_narrow(page.size) ? type_size::title : type_size::figure,
                            .weight = Weight::bold,
                            .align = Align::centre,
                            .wrap_width = page.size.x - 2 * space::margin,
                            .swell = swell};
    const Vec2 text = engine::paragraph_size(page.pen, name, style);
    // Any lower, and it would be written on the pillars.
    const Page sky{page.pen, page.size * Vec2{1, 0.55}};
    const std::optional<Bounds> place = name_placer_.place_if_free(
        sky, {std::max(text.x, rule_width), text.y + space::section}, {page.size.x / 2, page.size.y / 6});
    if (!place) {
        return;
    }
    const Bounds& area = *place;
    const Colour ink = ink_at(page.pen.list(), page.pen.to_pixels(area.centre()), lit_);
    style.colour = ink;
    engine::write_paragraph(page.pen, name, {area.centre().x, area.min.y + style.size * engine::line_spacing / 2},
                            style);

    const Pen rule = page.pen.at({area.centre().x, area.max.y - space::inset}).scaled(swell).faded(shown);
    for (const double side : {-1.0, 1.0}) {
        for (int dot = 0; dot < 6; ++dot) {
            rule.disc({(28 + 15 * dot) * side, 0}, 3 - 0.35 * dot, ink);
        }
    }
    art_of(visit_->land).motif(rule.scaled(10), looks_.lands.of(visit_->land));
}

} // namespace hopstone
