#include "game/view/art/style/placement.hpp"

#include <algorithm>

namespace hopstone {
namespace {

constexpr double widest_plate = 560;
/// Covering something firm is as bad as covering this much more that is soft.
constexpr double firm_weight = 100;

double overlap_of(const Bounds& one, const Bounds& other) {
    const Vec2 shared = one.nearest(other.max) - one.nearest(other.min);
    return shared.x * shared.y;
}

double cost_of_covering(const Pen& pen, const Bounds& area) {
    const Bounds pixels = pen.to_pixels(area.grown(space::tight));
    double cost = 0;
    for (const Reserved& taken : pen.list().reserved) {
        cost += overlap_of(pixels, taken.area) * (taken.kind == Reserved::Kind::firm ? firm_weight : 1);
    }
    return cost;
}

Bounds best_place(const Page& page, Vec2 size, Vec2 wanted) {
    const Vec2 margin = size / 2.0 + space::gap;
    const Bounds middles{margin,
                         {std::max(page.size.x - margin.x, margin.x), std::max(page.size.y - margin.y, margin.y)}};
    wanted = middles.nearest(wanted);
    Vec2 best = wanted;
    double least_cost = cost_of_covering(page.pen, Bounds::around(wanted, size / 2.0));
    for (const double x : {wanted.x, middles.centre().x, middles.min.x, middles.max.x}) {
        for (int step = 0; middles.min.y + step * space::gap <= middles.max.y; ++step) {
            const Vec2 middle{x, middles.min.y + step * space::gap};
            const double distance = engine::length(middle - wanted);
            if (distance >= least_cost) {
                continue;
            }
            const double cost = distance + cost_of_covering(page.pen, Bounds::around(middle, size / 2.0));
            if (cost < least_cost) {
                least_cost = cost;
                best = middle;
            }
        }
    }
    return Bounds::around(best, size / 2.0);
}

} // namespace

// The list's memory is fixed, so that frames do not allocate. Only a crowded course of the player's own fills it.
void reserve(const Pen& pen, const Bounds& area, Reserved::Kind kind) {
    std::vector<Reserved>& reserved = pen.list().reserved;
    if (reserved.size() < reserved.capacity()) {
        reserved.push_back({pen.to_pixels(area), kind});
    }
}

bool is_free(const Pen& pen, const Bounds& area) {
    const Bounds pixels = pen.to_pixels(area);
    return std::ranges::none_of(pen.list().reserved, [&](const Reserved& taken) {
        return taken.kind == Reserved::Kind::firm && overlap_of(pixels, taken.area) > 0;
    });
}

Bounds Placer::place(const Page& page, Vec2 size, Vec2 wanted) const {
    const Bounds area = choose(page, size, wanted);
    reserve(page.pen, area);
    return area;
}

std::optional<Bounds> Placer::place_if_free(const Page& page, Vec2 size, Vec2 wanted) const {
    const Bounds area = choose(page, size, wanted);
    if (!is_free(page.pen, area)) {
        return std::nullopt;
    }
    reserve(page.pen, area);
    return area;
}

Bounds Placer::choose(const Page& page, Vec2 size, Vec2 wanted) const {
    const bool is_same_thing = last_ && engine::length(last_->size() - size) < 0.5 && last_wanted_ == wanted &&
                               Bounds{{0, 0}, page.size}.contains(last_->max);
    const double present_cost = is_same_thing ? cost_of_covering(page.pen, *last_) : 0;
    if (!is_same_thing || present_cost > 0) {
        const Bounds best = best_place(page, size, wanted);
        const bool is_worth_moving = !is_same_thing || cost_of_covering(page.pen, best) < present_cost / 2;
        last_ = is_worth_moving ? best : last_;
    }
    last_wanted_ = wanted;
    return *last_;
}

void draw_plate(const Page& page, const Plate& plate, const Placer& placer, std::optional<Vec2> wanted) {
    if (plate.text.empty()) {
        return;
    }
    const Vec2 padding{space::margin, space::gap};
    const engine::TextStyle style{plate.text_size, plate.ink, plate.weight, Align::centre,
                                  std::min(page.size.x - 2 * (space::gap + padding.x), widest_plate)};
    const Vec2 size = engine::paragraph_size(page.pen, plate.text, style) + 2.0 * padding;
    const Bounds area = placer.place(page, size, wanted.value_or(Vec2{page.size.x / 2, space::margin + size.y / 2}));
    const double half_line = plate.text_size * engine::line_spacing / 2;
    page.pen.box(area, plate.ground, half_line + padding.y);
    engine::write_paragraph(page.pen, plate.text, {area.centre().x, area.min.y + padding.y + half_line}, style);
}

} // namespace hopstone
