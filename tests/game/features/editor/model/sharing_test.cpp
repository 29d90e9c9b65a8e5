#include "game/sim/course/course_writer.hpp"
#include "game/sim/sharing/finish_proof.hpp"
#include "tests/game/features/editor/model/random_edits.hpp"
#include "tests/support/finishes.hpp"
#include "tests/support/scratch.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

TEST(Finish, CarriesAnyCourseBitForBit) {
    engine::Random random(2);
    EditorDocument document(eventful_finish().course);
    for (int edit = 0; edit < 300; ++edit) {
        edit_at_random(document, random);
        Course course = document.draft().course();
        std::erase_if(course.pieces, [&](const Piece& piece) { return starts_inside(course.ball_at, piece); });
        ASSERT_EQ(parse_finish(finish_text({course})).course, course);
    }
}

} // namespace
} // namespace hopstone::testing
