#pragma once

#include "engine/draw/draw_list.hpp"

#include <initializer_list>
#include <span>

namespace engine {

/// One colour, or a gradient from a shape's least y to its greatest.
struct Paint {
    Paint(const Colour& flat) : low(flat), high(flat) {}
    Paint(const Colour& at_low, const Colour& at_high) : low(at_low), high(at_high) {}
    Colour low;
    Colour high;
};

/// Adds shapes to a draw list, in a coordinate system of its own. It is a small value: moved,
/// turned and faded pens are copies. The transform is in doubles, so far-off worlds stay sharp.
class Pen {
public:
    /// In pixels, with y down.
    explicit Pen(DrawList& list) : list_(&list) {}

    [[nodiscard]] Pen at(Vec2 origin, Turns angle = 0) const;
    [[nodiscard]] Pen scaled(Vec2 factors) const;
    [[nodiscard]] Pen scaled(double factor) const { return scaled({factor, factor}); }
    [[nodiscard]] Pen faded(double opacity) const;

    [[nodiscard]] Vec2 to_pixels(Vec2 point) const { return origin_ + x_axis_ * point.x + y_axis_ * point.y; }
    [[nodiscard]] Bounds to_pixels(const Bounds& box) const;
    /// Pixels to one unit, across.
    [[nodiscard]] double zoom() const { return length(x_axis_); }
    [[nodiscard]] DrawList& list() const { return *list_; }

    void box(const Bounds& bounds, const Paint& paint, double radius = 0) const;
    /// Four sides of its outline, which spares shading all that lies inside.
    void frame(const Bounds& bounds, const Colour& colour, double width) const;
    void outline(const Bounds& bounds, const Colour& colour, double radius, double width) const;
    void disc(Vec2 centre, double radius, const Paint& paint) const;
    void ellipse(Vec2 centre, Vec2 radii, const Paint& paint) const;
    void ring(Vec2 centre, Vec2 radii, const Colour& colour, double width) const;
    void glow(Vec2 centre, double radius, const Colour& colour) const;
    /// Lines and arcs have round ends.
    void line(Vec2 from, Vec2 to, const Colour& colour, double width) const;
    void lines(std::initializer_list<Vec2> points, const Colour& colour, double width) const;
    void arc(Vec2 centre, double radius, Turns from, Turns sweep, const Colour& colour, double width) const;
    /// Every corner must be in sight of the corners' average.
    void polygon(std::span<const Vec2> corners, const Colour& colour) const;
    void polygon(std::initializer_list<Vec2> corners, const Colour& colour) const {
        polygon(std::span(corners), colour);
    }
    /// Up to 8 points, one of them along +y. `waist` is the inner radius as a part of the outer.
    void star(Vec2 centre, double radius, int points, double waist, const Colour& colour) const;
    /// `pixels` is not transformed.
    void glyph(const Bounds& pixels, const Glyph& picture, const Colour& colour) const;

private:
    struct Shape {
        Vec2 half;
        double radius;
        double edge;
    };

    /// A vertex with its shape and colour, but no position yet.
    [[nodiscard]] Vertex blank(const Shape& shape, const Colour& colour) const;
    [[nodiscard]] bool is_invisible(const Colour& colour) const;
    void quad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d) const;
    void shape(Vec2 centre, const Shape& shape, const Paint& paint) const;

    DrawList* list_;
    Vec2 origin_{0, 0};
    Vec2 x_axis_{1, 0};
    Vec2 y_axis_{0, 1};
    double opacity_ = 1;
};

} // namespace engine
