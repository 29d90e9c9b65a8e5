#include "engine/core/error.hpp"
#include "game/features/editor/model/course_source.hpp"
#include "game/sim/course/course_writer.hpp"
#include "tests/game/features/editor/model/random_edits.hpp"
#include "tests/support/scratch.hpp"

#include <gmock/gmock.h>

namespace hopstone::testing {
namespace {

using ::testing::HasSubstr;

const Course two_pieces{.ball_at = {0, 0.25},
                        .pieces = {{.at = {0, -0.5}, .size = {2, 1}}, {.at = {6, 0}, .size = {2, 1}}}};

TEST(EditorDocument, UndoesAndRedoesEveryEditOneAtATime) {
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        engine::Random random(seed);
        EditorDocument document(two_pieces);
        std::vector<Course> states{two_pieces};
        for (int edit = 0; edit < 60; ++edit) {
            edit_at_random(document, random);
            if (document.draft().course() != states.back()) {
                states.push_back(document.draft().course());
            }
        }
        ASSERT_GT(states.size(), 20);
        for (std::size_t step = states.size() - 1; step > 0; --step) {
            document.undo();
            ASSERT_EQ(document.draft().course(), states[step - 1]) << seed;
        }
        EXPECT_FALSE(document.can_undo());
        for (std::size_t step = 1; step < states.size(); ++step) {
            document.redo();
            ASSERT_EQ(document.draft().course(), states[step]) << seed;
        }
    }
}

Piece after_dragging(const Piece& piece, Handle::Use use, Vec2 by) {
    EditorDocument document({.ball_at = {-50, 0}, .pieces = {piece}});
    document.select({0});
    const DragTool::View view;
    const auto handles = handles_of(Blueprint(piece), 0, view.handle_gap());
    const Vec2 at =
        std::find_if(handles.begin(), handles.end(), [use](const Handle& handle) { return handle.use == use; })->at;
    DragTool tool(document);
    tool.press(at, view, false);
    tool.move(at + by);
    tool.release();
    return document.draft().course().pieces.at(0);
}

TEST(Handles, ChangeAPiecesShapeAndSnap) {
    using Use = Handle::Use;
    const Piece slab{.at = {0, 0}, .size = {2, 1}};
    const Piece larger = after_dragging(slab, Use::corner, {-1.02, 0.47});
    EXPECT_EQ(larger.size, Vec2(3, 1.5));
    EXPECT_EQ(larger.at, Vec2(-0.5, 0.25));
    // From straight above the middle to straight left of it.
    EXPECT_EQ(after_dragging(slab, Use::turn, {-1, -0.836}).degrees, 90);
    EXPECT_EQ(after_dragging(slab, Use::mark, {5, 0}).mark, 1);
}

TEST(Handles, ChangeAPiecesMotionAndSnap) {
    using Use = Handle::Use;
    const Piece slab{.at = {0, 0}, .size = {2, 1}};
    EXPECT_EQ(shape_of(after_dragging(with_motion(slab, 1), Use::line_end, {1, 2}).motion), Vec2(4, 2));
    const Piece oval{.size = {1, 0.3}, .motion = {Ellipse{5, 4}, 4}};
    EXPECT_EQ(shape_of(after_dragging(oval, Use::ellipse_height, {0, -1}).motion), Vec2(5, 3));
    EXPECT_EQ(shape_of(after_dragging(oval, Use::ellipse_width, {-2, 0}).motion), Vec2(3, 0));
    EXPECT_EQ(shape_of(after_dragging(with_motion(slab, 3), Use::orbit_centre, {1, 1}).motion), Vec2(1, 3));
    EXPECT_LT(after_dragging(with_motion(slab, 4), Use::spin, {0, -2}).motion.period, 0);
    EXPECT_EQ(after_dragging(new_piece(Kind::sparks, {0, 0}), Use::spark_velocity, {1, 0}).sparks.at(0).velocity,
              Vec2(3.5, 2));
}

TEST(DragTool, SelectsWhatABoxTouchesAndMovesItAsOneStep) {
    EditorDocument document(two_pieces);
    DragTool tool(document);
    EXPECT_FALSE(tool.press({-3, 3}, {}, false));
    tool.move({5.5, -0.2});
    tool.press({6, 0}, {}, false);
    EXPECT_EQ(document.selection().size(), 2);
    tool.move({7, 1});
    tool.move({8.1, 0});
    tool.release();
    EXPECT_EQ(document.draft().course().pieces.at(0).at, Vec2(2, -0.5));
    document.undo();
    EXPECT_EQ(document.draft().course(), two_pieces);
    EXPECT_FALSE(document.can_undo());
}

TEST(TypedNumbers, AreTakenAsPeopleTypeThem) {
    for (const char* typed : {"1.5, -2", "1.5 -2", "1.50 × -2.0", "[1.5,-2]", "+1.5x-2 m", "1.5，-2"}) {
        EXPECT_EQ(numbers_in(typed, 2), (std::vector{1.5, -2.0})) << typed;
    }
}

TEST(TypedNumbers, AreRefusedUnlessFiniteAndAsManyAsWanted) {
    for (const char* typed : {"", "1, 5", "nan", "inf", "1e999", "two"}) {
        EXPECT_EQ(numbers_in(typed, 1), std::nullopt) << typed;
    }
}

TEST(TypedNumbers, MayHaveADecimalCommaOrComeFromAnInputMethod) {
    for (const char* typed : {"9,8", "9，8", "9。8", "９．８", "9,80\u00a0m"}) {
        EXPECT_EQ(numbers_in(typed, 1), std::vector{9.8}) << typed;
    }
    EXPECT_EQ(numbers_in(",5", 1), std::vector{0.5});
    EXPECT_EQ(numbers_in("0,125", 1), std::vector{0.125});
    for (const char* typed : {"1,5 -2", "1,5; \u22122,0", "1,5, -2"}) {
        EXPECT_EQ(numbers_in(typed, 2), (std::vector{1.5, -2.0})) << typed;
    }
    EXPECT_EQ(numbers_in("1,5", 2), (std::vector{1.0, 5.0}));
}

TEST(TypedNumbers, ThatCouldMeanTwoThingsAreRefused) {
    EXPECT_EQ(numbers_in("1,000", 1), std::nullopt);
    EXPECT_EQ(numbers_in("1,5,2", 2), std::nullopt);
    EXPECT_EQ(numbers_in("1.5.2", 2), std::nullopt);
}

// Each is the same kind of course, in another of the ways that TOML allows.
const std::vector<std::string> hand_written{R"(# note 1
format = 1 # note 2
mine = "kept 1"
hint = """two
lines"""

[ball] # note 3
  at = [0, 0.250]

# note 4
[[piece]] # note 5
at = [0, -0.5] # note 6
size = [2.0, 1]
bounce = 0
shuttle = { by = [1, 0], period = 3 } # note 7

[[piece]]
kind = "SPARKS"
at = [3, 3]
size = [2, 3]
sparks = [ { at = [0, 0.5], velocity = [1, 2] }, { at = [0, 0], velocity = [0, 1] } ]

[extra] # note 8
"跳" = "kept 2")",
                                            R"(format = 1
ball.at = [0, 0.25] # note 1
ball.mine = "kept 1"
piece = [ # note 2
  { at = [0, -0.5], size = [2, 1], spin.period = 4 }, # note 3, with a comma
  # note 4
  { kind = "goal", at = [6, 0], size = [2, 1] }
]
)",
                                            R"(format = 1
ball = { at = [0, 0.25], "my key" = "kept 1" }
[[piece]]
orbit.around = [0, 2] # note 1
at = [0, -0.5]
size = [2, 1]
orbit.period = 5
[[piece]]
at = [9, -0.5]
size = [2, 1]
[piece.ellipse] # note 2
a = 2
c = 1
period = 4
[[piece]]
kind = "sparks"
at = [3, 3]
size = [2, 3]
[[piece.sparks]] # note 3
at = [0, 0]
velocity = [1, 1]
)"};

std::string as_notepad_saves(const std::string& text) {
    std::string saved = "\xef\xbb\xbf";
    for (const char byte : text) {
        saved += byte == '\n' ? std::string("\r\n") : std::string(1, byte);
    }
    return saved;
}

void expect_notes_kept(const std::string& before, const std::string& after) {
    for (const char* word : {"# note ", "kept "}) {
        for (char number = '1'; number <= '9'; ++number) {
            const std::string note = word + std::string(1, number);
            EXPECT_EQ(after.find(note) != std::string::npos, before.find(note) != std::string::npos) << note << " in\n"
                                                                                                     << after;
        }
    }
}

TEST(Saving, KeepsEveryCommentAndUnknownKeyThroughAnyEdits) {
    for (std::uint64_t seed = 0; seed < 120; ++seed) {
        const std::string& plain = hand_written.at(seed % 3);
        const CourseSource original = course_source_of(seed % 2 == 0 ? plain : as_notepad_saves(plain), "mine.toml");
        EditorDocument document(original.course);
        ASSERT_EQ(original.text_of(document.draft()), original.text);
        engine::Random random(seed);
        for (int edit = 0; edit < 25; ++edit) {
            edit_at_random(document, random);
            const std::string text =
                revised_course_text(original.text, original.course, document.draft().course(), document.draft().ids());
            SCOPED_TRACE(text);
            ASSERT_EQ(course_source_of(text, "saved").course, document.draft().course()) << seed;
            expect_notes_kept(original.text, text);
        }
    }
}

TEST(Saving, ChangesOnlyTheValueThatWasEdited) {
    const CourseSource original = course_source_of(hand_written.at(0) + '\n', "mine.toml");
    EXPECT_THAT(original.unknown_keys, ::testing::Contains(HasSubstr("mine.toml:3: unknown key 'mine'")));
    EditorDocument document(original.course);
    document.select({0});
    document.change_selected([](const Piece& piece) { return moved(piece, {1, 0}); });
    EXPECT_EQ(original.text_of(document.draft()), replaced(original.text, "[0, -0.5]", "[1, -0.5]"));
}

TEST(Saving, WorksOnACourseThatWasQuotedInAChat) {
    const CourseSource original = course_source_of(">\u200b> " + course_text(two_pieces), "quoted.toml");
    EditorDocument document(original.course);
    document.select({0});
    document.change_selected([](const Piece& piece) { return moved(piece, {1, 0}); });
    EXPECT_EQ(original.text_of(document.draft()), replaced(course_text(two_pieces), "[0, -0.5]", "[1, -0.5]"));
}

// Only a second tidying would make this TOML, and saving could not revise what the first leaves.
TEST(Opening, RefusesWhatTheGameRefuses) {
    const std::string text = "```>" + course_text(two_pieces);
    EXPECT_THROW(parse_course(text, "f"), engine::BadInput);
    EXPECT_THROW(course_source_of(text, "f"), engine::BadInput);
}

TEST(Fingerprint, IgnoresWhatACourseIsCalled) {
    Course renamed = two_pieces;
    renamed.name = "Another";
    renamed.par = 9;
    renamed.land = LandId::dusk;
    EXPECT_EQ(fingerprint_of(renamed), fingerprint_of(two_pieces));
}

TEST(Fingerprint, IsWhatStoresAlreadyHold) {
    EXPECT_EQ(fingerprint_of(two_pieces), 476773704739307U);
}

TEST(Fingerprint, FollowsHowACoursePlays) {
    engine::Random random(1);
    EditorDocument document(two_pieces);
    for (int edit = 0; edit < 500; ++edit) {
        const Course before = document.draft().course();
        edit_at_random(document, random);
        const Course after = document.draft().course();
        const bool plays_alike = after.pieces == before.pieces && after.gravity == before.gravity &&
                                 after.ball_at == before.ball_at && after.ball_velocity == before.ball_velocity;
        EXPECT_EQ(fingerprint_of(after) == fingerprint_of(before), plays_alike);
    }
}

} // namespace

} // namespace hopstone::testing
