#include "engine/draw/pen.hpp"

#include <glm/common.hpp>

namespace engine {
namespace {

float narrow(double value) {
    return static_cast<float>(value);
}

std::uint8_t to_byte(double part) {
    return static_cast<std::uint8_t>(clamp01(part) * 255.99);
}

Vertex placed(Vertex vertex, Vec2 pixel, Vec2 local) {
    vertex.pixel = {narrow(pixel.x), narrow(pixel.y)};
    vertex.local = {narrow(local.x), narrow(local.y)};
    return vertex;
}

} // namespace

Pen Pen::at(Vec2 origin, Turns angle) const {
    Pen moved = *this;
    moved.origin_ = to_pixels(origin);
    if (angle != 0) {
        const Rotation turn = rotation(angle);
        moved.x_axis_ = x_axis_ * turn.cos + y_axis_ * turn.sin;
        moved.y_axis_ = y_axis_ * turn.cos - x_axis_ * turn.sin;
    }
    return moved;
}

Pen Pen::scaled(Vec2 factors) const {
    Pen stretched = *this;
    stretched.x_axis_ *= factors.x;
    stretched.y_axis_ *= factors.y;
    return stretched;
}

Pen Pen::faded(double opacity) const {
    Pen fainter = *this;
    fainter.opacity_ *= clamp01(opacity);
    return fainter;
}

Bounds Pen::to_pixels(const Bounds& box) const {
    const Vec2 one = to_pixels(box.min);
    const Vec2 other = to_pixels(box.max);
    return Bounds{one, one}.joined({other, other});
}

bool Pen::is_invisible(const Colour& colour) const {
    return opacity_ * colour.a < 0.004;
}

Vertex Pen::blank(const Shape& shape, const Colour& colour) const {
    return {{},
            {},
            {narrow(shape.half.x), narrow(shape.half.y), narrow(shape.radius), narrow(shape.edge)},
            {to_byte(colour.r), to_byte(colour.g), to_byte(colour.b), to_byte(colour.a * opacity_)}};
}

void Pen::quad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d) const {
    list_->vertices.insert(list_->vertices.end(), {a, b, c, d});
}

void Pen::shape(Vec2 centre, const Shape& shape, const Paint& paint) const {
    const Vec2 pixels_per_unit{length(x_axis_), length(y_axis_)};
    const bool has_area = std::min(pixels_per_unit.x, pixels_per_unit.y) > 1e-6 && shape.half.x > 0 && shape.half.y > 0;
    if (!has_area || (is_invisible(paint.low) && is_invisible(paint.high))) {
        return;
    }
    // Room for the outline and for antialiasing.
    const Vec2 reach = shape.half + (0.75 + std::max(shape.edge, 0.0) / 2) / pixels_per_unit;
    const Vec2 middle = to_pixels(centre);
    const Vec2 across = x_axis_ * reach.x;
    const Vec2 up = y_axis_ * reach.y;
    if (!Bounds::around(middle, glm::abs(across) + glm::abs(up)).overlaps({{0, 0}, list_->size()})) {
        return;
    }
    const Vertex low = blank(shape, paint.low);
    const Vertex high = blank(shape, paint.high);
    quad(placed(low, middle - across - up, -reach), placed(low, middle + across - up, {reach.x, -reach.y}),
         placed(high, middle + across + up, reach), placed(high, middle - across + up, {-reach.x, reach.y}));
}

void Pen::frame(const Bounds& bounds, const Colour& colour, double width) const {
    lines({bounds.min, {bounds.max.x, bounds.min.y}, bounds.max, {bounds.min.x, bounds.max.y}, bounds.min}, colour,
          width);
}

void Pen::box(const Bounds& bounds, const Paint& paint, double radius) const {
    const Vec2 half = bounds.size() * 0.5;
    shape(bounds.centre(), {half, std::min({radius, half.x, half.y}), 0}, paint);
}

void Pen::outline(const Bounds& bounds, const Colour& colour, double radius, double width) const {
    const Vec2 half = bounds.size() * 0.5;
    shape(bounds.centre(), {half, std::min({radius, half.x, half.y}), width * zoom()}, colour);
}

void Pen::disc(Vec2 centre, double radius, const Paint& paint) const {
    shape(centre, {{radius, radius}, radius, 0}, paint);
}

void Pen::ellipse(Vec2 centre, Vec2 radii, const Paint& paint) const {
    at(centre).scaled(radii).disc({0, 0}, 1, paint);
}

void Pen::ring(Vec2 centre, Vec2 radii, const Colour& colour, double width) const {
    at(centre).scaled(radii).shape({0, 0}, {{1, 1}, 1, width * zoom()}, colour);
}

void Pen::glow(Vec2 centre, double radius, const Colour& colour) const {
    shape(centre, {{radius, radius}, radius, -radius}, colour);
}

void Pen::line(Vec2 from, Vec2 to, const Colour& colour, double width) const {
    const double span = length(to - from);
    const Vec2 along = span > 0 ? (to - from) / span : Vec2{1, 0};
    Pen aligned = at((from + to) * 0.5);
    aligned.x_axis_ = x_axis_ * along.x + y_axis_ * along.y;
    aligned.y_axis_ = y_axis_ * along.x - x_axis_ * along.y;
    aligned.shape({0, 0}, {{(span + width) / 2, width / 2}, width / 2, 0}, colour);
}

void Pen::lines(std::initializer_list<Vec2> points, const Colour& colour, double width) const {
    const std::span all(points.begin(), points.size());
    for (std::size_t i = 1; i < all.size(); ++i) {
        line(all[i - 1], all[i], colour, width);
    }
}

// A straight capsule in the shape's coordinates, bent round the circle by a strip of quads.
void Pen::arc(Vec2 centre, double radius, Turns from, Turns sweep, const Colour& colour, double width) const {
    if (is_invisible(colour)) {
        return;
    }
    const Shape capsule{{(std::abs(sweep) * tau * radius + width) / 2, width / 2}, width / 2, 0};
    const Vec2 reach = capsule.half + 1 / zoom();
    const int pieces = 3 + static_cast<int>(std::abs(sweep) * 48);
    const Vertex ink = blank(capsule, colour);
    const auto rung = [&](int piece) {
        const double along = mix(-reach.x, reach.x, static_cast<double>(piece) / pieces);
        const Vec2 spoke = rotation(from + sweep / 2 + along / (tau * radius)).apply({1, 0});
        return std::pair{placed(ink, to_pixels(centre + spoke * (radius - reach.y)), {along, -reach.y}),
                         placed(ink, to_pixels(centre + spoke * (radius + reach.y)), {along, reach.y})};
    };
    auto before = rung(0);
    for (int piece = 1; piece <= pieces; ++piece) {
        const auto after = rung(piece);
        quad(before.first, after.first, after.second, before.second);
        before = after;
    }
}

// A fan in which each triangle's outer edge is the top of a very large box.
void Pen::polygon(std::span<const Vec2> corners, const Colour& colour) const {
    constexpr double large = 4096;
    constexpr Shape half_plane{{2 * large, large}, 0, 0};
    if (is_invisible(colour)) {
        return;
    }
    const Vertex ink = blank(half_plane, colour);
    Vec2 hub{0, 0};
    for (const Vec2 corner : corners) {
        hub += to_pixels(corner) / static_cast<double>(corners.size());
    }
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 from = to_pixels(corners[i]);
        const Vec2 to = to_pixels(corners[(i + 1) % corners.size()]);
        const double depth = std::abs(cross(to - from, hub - from)) / std::max(length(to - from), 1e-9);
        const Vec2 edge{0, large + 0.5};
        const Vertex last = placed(ink, to, edge);
        quad(placed(ink, hub, edge - Vec2{0, depth}), placed(ink, from, edge), last, last);
    }
}

void Pen::star(Vec2 centre, double radius, int points, double waist, const Colour& colour) const {
    std::array<Vec2, 16> corners{};
    const auto count = static_cast<std::size_t>(points) * 2;
    for (std::size_t i = 0; i < count; ++i) {
        const Turns angle = static_cast<double>(i) / static_cast<double>(count);
        corners.at(i) = centre + rotation(angle).apply({0, i % 2 == 0 ? radius : radius * waist});
    }
    polygon(std::span<const Vec2>(corners).first(count), colour);
}

void Pen::glyph(const Bounds& pixels, const Glyph& picture, const Colour& colour) const {
    const Bounds& in_atlas = picture.in_atlas;
    const Vertex ink = blank({{-1, picture.plane_pitch}, 0, 0}, colour);
    const auto corner = [&](Vec2 part) {
        return placed(ink, pixels.min + pixels.size() * part, in_atlas.min + in_atlas.size() * part);
    };
    quad(corner({0, 0}), corner({1, 0}), corner({1, 1}), corner({0, 1}));
}

} // namespace engine
