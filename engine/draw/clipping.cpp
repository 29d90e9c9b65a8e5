#include "engine/draw/clipping.hpp"

#include <algorithm>

namespace engine {
namespace {

/// Each side of the area can add one corner to a quadrilateral.
struct Outline {
    std::array<Vertex, 8> corners{};
    std::size_t count = 0;

    void add(const Vertex& corner) {
        if (count < corners.size()) {
            corners.at(count++) = corner;
        }
    }
};

Vertex between(Vertex from, const Vertex& to, double part) {
    const auto blend = [part](auto& values, const auto& targets) {
        using Value = std::remove_reference_t<decltype(values[0])>;
        for (std::size_t i = 0; i < values.size(); ++i) {
            values[i] = static_cast<Value>(values[i] + (static_cast<double>(targets[i]) - values[i]) * part);
        }
    };
    blend(from.pixel, to.pixel);
    blend(from.local, to.local);
    blend(from.colour, to.colour);
    return from;
}

/// Keeps the part that lies beyond `limit` on an axis, on the `side` of +1 or -1.
Outline cut(const Outline& whole, std::size_t axis, double limit, double side) {
    Outline kept;
    for (std::size_t i = 0; i < whole.count; ++i) {
        const Vertex& from = whole.corners.at(i);
        const Vertex& to = whole.corners.at((i + 1) % whole.count);
        const double from_depth = (from.pixel.at(axis) - limit) * side;
        const double to_depth = (to.pixel.at(axis) - limit) * side;
        if (from_depth >= 0) {
            kept.add(from);
        }
        if (from_depth * to_depth < 0) {
            kept.add(between(from, to, from_depth / (from_depth - to_depth)));
        }
    }
    return kept;
}

} // namespace

// The pieces are added at the end and the originals then removed, which needs no memory but the list's own.
void clip(DrawList& list, std::size_t first, const Bounds& area) {
    std::vector<Vertex>& vertices = list.vertices;
    const std::size_t end = vertices.size();
    const auto is_inside = [&](const Vertex& corner) { return area.contains({corner.pixel[0], corner.pixel[1]}); };
    for (std::size_t quad = first; quad < end; quad += 4) {
        Outline outline{{vertices[quad], vertices[quad + 1], vertices[quad + 2], vertices[quad + 3]}, 4};
        if (!std::all_of(outline.corners.begin(), outline.corners.begin() + 4, is_inside)) {
            outline = cut(cut(outline, 0, area.min.x, 1), 0, area.max.x, -1);
            outline = cut(cut(outline, 1, area.min.y, 1), 1, area.max.y, -1);
        }
        const auto& corners = outline.corners;
        for (std::size_t next = 1; next + 1 < outline.count; next += 2) {
            const Vertex& last = corners.at(std::min(next + 2, outline.count - 1));
            vertices.insert(vertices.end(), {corners[0], corners.at(next), corners.at(next + 1), last});
        }
    }
    vertices.erase(vertices.begin() + static_cast<std::ptrdiff_t>(first),
                   vertices.begin() + static_cast<std::ptrdiff_t>(end));
}

} // namespace engine
