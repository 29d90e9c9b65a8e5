#include "engine/core/random.hpp"
#include "engine/draw/sorted_shapes.hpp"

#include <gtest/gtest.h>

namespace engine {
namespace {

/// A quad's number is kept in its `local`.
void add_numbered_quad(std::vector<Vertex>& vertices, const Bounds& box, bool is_letter) {
    const std::size_t number = vertices.size() / 4;
    for (const Vec2 corner : {box.min, Vec2{box.max.x, box.min.y}, box.max, Vec2{box.min.x, box.max.y}}) {
        vertices.push_back({{static_cast<float>(corner.x), static_cast<float>(corner.y)},
                            {static_cast<float>(number), 0},
                            {is_letter ? -1.0F : 1.0F, 0, 0, 0},
                            {}});
    }
}

TEST(SortedShapes, AShapeOvertakesALetterThatItDoesNotTouch) {
    std::vector<Vertex> vertices;
    add_numbered_quad(vertices, {{10, 10}, {30, 30}}, true);
    add_numbered_quad(vertices, {{20, 20}, {90, 90}}, false);
    add_numbered_quad(vertices, {{300, 10}, {600, 700}}, false);
    SortedShapes shapes;
    shapes.sort(vertices, {1280, 720});
    EXPECT_EQ(shapes.unlettered(), 1U);
    EXPECT_EQ(shapes.vertices().front().local[0], 2);
}

TEST(SortedShapes, ThoseThatOverlapKeepTheirOrder) {
    Random random(1);
    std::vector<Vertex> vertices;
    std::vector<Bounds> boxes;
    for (int quad = 0; quad < 400; ++quad) {
        const Vec2 centre{random.between(-100, 1380), random.between(-100, 820)};
        boxes.push_back(Bounds::around(centre, {random.between(1, 60), random.between(1, 60)}));
        add_numbered_quad(vertices, boxes.back(), random.below(20) == 0);
    }
    SortedShapes shapes;
    shapes.sort(vertices, {1280, 720});
    ASSERT_EQ(shapes.vertices().size(), vertices.size());
    const auto number_at = [&](std::size_t place) {
        return static_cast<std::size_t>(shapes.vertices()[4 * place].local[0]);
    };
    for (std::size_t place = 0; place < boxes.size(); ++place) {
        EXPECT_TRUE(place >= shapes.unlettered() || !shapes.vertices()[4 * place].is_glyph());
        for (std::size_t earlier = 0; earlier < place; ++earlier) {
            ASSERT_TRUE(number_at(earlier) < number_at(place) ||
                        !boxes[number_at(earlier)].overlaps(boxes[number_at(place)]));
        }
    }
}

} // namespace
} // namespace engine
