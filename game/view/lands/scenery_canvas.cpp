#include "game/view/lands/scenery_canvas.hpp"

#include <algorithm>

namespace hopstone {

int SceneryCanvas::count(double usual) const {
    return static_cast<int>(usual * std::min(span.x * span.y / 106, 2.5));
}

double SceneryCanvas::across(int item, double parallax, double speed, double margin) const {
    // Steps of the golden ratio spread even a few things across the whole width.
    const double start = item * 0.618 + 0.12 * scatter(item, 10);
    const double width = span.x + 2 * margin;
    return engine::fraction(start + (speed * clock - parallax * travelled) / width) * width - margin;
}

double SceneryCanvas::skyline(std::size_t ridge, double x) const {
    const double along = travelled * ridge_parallax.at(ridge) - span.x / 2 + x;
    return ground() + lift * ridge_parallax.at(ridge) - ridge_height(ridge, along, clock);
}

RidgeSpot SceneryCanvas::spot(std::size_t ridge, double x, double item) const {
    const Vec2 foot{x, skyline(ridge, x)};
    double clearance = span.y - foot.y;
    for (std::size_t nearer = ridge + 1; nearer < ridge_parallax.size(); ++nearer) {
        clearance = std::min(clearance, skyline(nearer, x) - foot.y);
    }

    return {.pen = pen.at(foot).scaled({1, -1}).faded(clearance / 0.2),
            .colour = backdrop().tone_of(ridge, foot.y * pen.zoom()),
            .item = item,
            .clearance = clearance};
}

} // namespace hopstone
