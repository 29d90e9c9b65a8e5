#include "game/features/editor/model/editor_document.hpp"
#include "game/features/editor/model/live_solver.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

class Proving : public ::testing::Test {
protected:
    /// The clock stands still, so it never runs out of time.
    const SolverResult& all_findings() {
        for (solver.update(document.snapshot(), 1, 0); solver.is_working(); solver.update(document.snapshot(), 1, 0)) {
            executor.finish_all();
            executor.deliver_callbacks();
        }
        return solver.findings();
    }

    void change_middle(const std::function<Piece(Piece)>& edit) {
        document.select({1});
        document.change_selected(edit);
    }

    EditorDocument document{{.ball_at = {0, 0.25},
                             .pieces = {{.at = {0, -0.5}, .size = {1, 1}},
                                        {.at = {6, -0.5}, .size = {1.8, 1}},
                                        {.kind = Kind::goal, .at = {13, -0.5}, .size = {3, 1}}}}};
    engine::Executor executor{engine::Executor::Threading::slices};
    LiveSolver solver{executor};
};

// On the level a millisecond is 6 mm, and a ball sticks to a corner a little past the top's end.
TEST_F(Proving, GivesEachJumpTheWindowThatItsPlatformsWidthMakes) {
    const SolverResult& findings = all_findings();
    EXPECT_EQ(findings.verdict, SolverResult::Verdict::fair);
    ASSERT_EQ(findings.legs.size(), 2);
    EXPECT_NEAR(static_cast<double>(findings.legs[0].window.length()), 1800 / 6.0, 70);
    EXPECT_NEAR(static_cast<double>(findings.legs[1].window.length()), 3000 / 6.0, 70);
    EXPECT_EQ(findings.suggested_par(), 2);
    EXPECT_TRUE(findings.unreached.empty());
}

TEST_F(Proving, FollowsAMovedPieceBeforeItSearchesAgain) {
    const Window before = all_findings().legs.at(0).window;
    change_middle([](const Piece& piece) { return moved(piece, {1.2, 0}); });
    solver.update(document.snapshot(), 1, 0);
    executor.finish_all();
    executor.deliver_callbacks();
    ASSERT_TRUE(solver.update(document.snapshot(), 1, 0));
    EXPECT_EQ(solver.findings().verdict, SolverResult::Verdict::searching);
    EXPECT_NEAR(static_cast<double>(solver.findings().legs.at(0).window.middle() - before.middle()), 200, 5);
}

TEST_F(Proving, MarksWhatIsOutOfReachAndTellsANarrowWindowFromAFairOne) {
    change_middle([](const Piece& piece) { return moved(piece, {0, 7}); });
    EXPECT_EQ(all_findings().verdict, SolverResult::Verdict::no_route);
    EXPECT_EQ(solver.findings().unreached, (std::set<PieceId>{1, 2}));
    document.undo();
    change_middle([](Piece piece) {
        piece.size.x = 0.2;
        return piece;
    });
    EXPECT_EQ(all_findings().verdict, SolverResult::Verdict::narrow);
    EXPECT_LT(solver.findings().legs.at(0).window.length(), 100);
}

TEST_F(Proving, SaysNotFoundYetWhenItRunsOutOfTime) {
    solver.update(document.snapshot(), {}, 0);
    executor.work();
    executor.deliver_callbacks();
    solver.update(document.snapshot(), {}, LiveSolver::patience_ms + 1);
    EXPECT_EQ(solver.findings().verdict, SolverResult::Verdict::not_found_yet);
    EXPECT_TRUE(solver.findings().unreached.empty());
    EXPECT_FALSE(solver.is_working());
}

TEST_F(Proving, NamesAStartThatCannotBePlayedFrom) {
    document.change_head([](Course& head) { head.ball_at = {0, -0.5}; });
    EXPECT_EQ(all_findings().verdict, SolverResult::Verdict::starts_inside);
    document.change_head([](Course& head) { head.ball_at = {3, 0}; });
    EXPECT_EQ(all_findings().verdict, SolverResult::Verdict::falls);
}

} // namespace

} // namespace hopstone::testing
