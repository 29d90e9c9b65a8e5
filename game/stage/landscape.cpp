#include "game/stage/landscape.hpp"

#include "engine/action/ease.hpp"
#include "game/art/page.hpp"
#include <algorithm>

namespace hopstone {

namespace {

constexpr Seconds changing_seconds = 1.6;
constexpr Seconds naming_seconds = 3;

} // namespace

std::optional<Landscape::Visit> Landscape::visit_in(const World& world) {
    const Piece* platform = platform_piece(world, world.platform());
    if (platform == nullptr || !platform->land) {
        return std::nullopt;
    }
    return Visit{*platform->land, platform->stretch / platforms_each_round};
}

void Landscape::cut_to(const World& world, double progress) {
    visit_ = visit_in(world);
    land_ = visit_ ? looks_.lands.of(visit_->land, visit_->round) : looks_.lands.at(borrowed_ + progress);
    since_entering_ = changing_seconds;
    since_naming_ = world.platform() > 0 ? std::optional(naming_seconds) : std::nullopt;
}

void Landscape::advance(const World& world, double progress, Seconds elapsed) {
    if (!visit_) {
        land_ = looks_.lands.at(borrowed_ + progress);
        return;
    }
    // A platform that has crumbled away says nothing.
    if (const Visit visit = visit_in(world).value_or(*visit_); visit != *visit_) {
        visit_ = visit;
        left_behind_ = land_;
        since_entering_ = 0;
        since_naming_ = 0;
    }
    since_entering_ += elapsed;
    if (world.platform() > 0) {
        since_naming_ = since_naming_.value_or(0) + (world.phase() == Phase::over ? 6 : 1) * elapsed;
    }
    const double part = engine::ease::in_out(engine::clamp01(since_entering_ / changing_seconds));
    const Land entered = looks_.lands.of(visit_->land, visit_->round);
    land_ = part < 1 ? blend(left_behind_, entered, part) : entered;
}

void Landscape::draw_name(DrawList& list) const {
    if (!visit_ || !since_naming_ || *since_naming_ >= naming_seconds) {
        return;
    }
    const Page page = page_of(list, looks_);
    // It grows and shrinks, since faded letters could not be read.
    const double shown = engine::clamp01(std::min(*since_naming_, naming_seconds - *since_naming_) / 0.25);
    const double swell = looks_.reduced_motion ? 1 : engine::mix(0.3, 1.0, engine::ease::out(shown));
    // Under the line that hints take.
    const Vec2 at{page.size.x / 2, page.size.x < 820 ? 290 : 128};
    write_on_sky(
        page, looks_.words.in("land", name_of(visit_->land)), at,
        {.size = 44, .weight = Weight::bold, .align = Align::centre, .max_width = page.size.x - 60, .swell = swell},
        land_);
}

} // namespace hopstone
