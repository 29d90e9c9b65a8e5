#include "game/sim/sharing/finish.hpp"
#include "tests/support/courses.hpp"
#include "tests/support/game/in_game.hpp"

namespace hopstone::testing {
namespace {

class EditorOnAPhone : public InGame {
protected:
    EditorOnAPhone() {
        session.host.page = &page;
        session.pixels = {360, 640};
        session.pointer_device = Device::touch;
        session.game.set_surface({.has_touch = true});
        open_title();
        session.use("courses");
        session.use("new");
        session.settle();
    }

    /// A little below the middle of the open view, which in a new course is the gap.
    [[nodiscard]] Vec2 gap() const {
        const Bounds& canvas = session.menu().find("canvas")->geometry.box;
        return canvas.centre() + Vec2{0, 36};
    }

    void tap_at(Vec2 place) {
        const Vec2 before = std::exchange(session.pointer, place);
        session.tap("mouse_left");
        session.pointer = before;
    }

    void put_a_stone_in_the_gap() {
        session.use("add_stone");
        tap_at(gap());
    }

    Course saved() {
        session.send({.type = InputEvent::Type::press, .name = "s", .control = true});
        session.settle();
        return load_course(session.host.last("saved", "path"));
    }

    void second_finger(InputEvent::Type type, Vec2 place) {
        session.send({type, Device::touch, "second_finger", 0, place});
        session.frame();
    }

    FakePage page;
};

TEST_F(EditorOnAPhone, ACourseIsMadeTestedAndShared) {
    put_a_stone_in_the_gap();
    ASSERT_TRUE(session.shows("Fair · solved in 2 strokes"));
    const Course course = saved();
    session.use("play");
    play_to_the_goal(session, course);
    session.use("more");
    session.use("share");
    session.settle();
    EXPECT_EQ(parse_finish(page.shared_text).course.pieces, course.pieces);
}

TEST_F(EditorOnAPhone, APinchZoomsAboutItsMiddleAndMovesNothing) {
    put_a_stone_in_the_gap();
    const Vec2 before = saved().pieces.back().at;
    session.swipe(gap() + Vec2{0, 4}, gap() + Vec2{60, 4});
    const double dragged = saved().pieces.back().at.x - before.x;
    session.use("undo");

    session.send({InputEvent::Type::press, Device::touch, "mouse_left", 0, gap() - Vec2{10, 0}});
    second_finger(InputEvent::Type::press, gap() + Vec2{10, 0});
    second_finger(InputEvent::Type::move, gap() + Vec2{30, 0});
    session.send({InputEvent::Type::move, Device::touch, "", 0, gap() - Vec2{30, 0}});
    second_finger(InputEvent::Type::release, gap() + Vec2{30, 0});
    session.send({InputEvent::Type::release, Device::touch, "mouse_left", 0, gap() - Vec2{30, 0}});
    EXPECT_EQ(saved().pieces.back().at, before);

    // The fingers ended three times as far apart, so the same drag now goes a third as far.
    session.swipe(gap() + Vec2{0, 12}, gap() + Vec2{60, 12});
    EXPECT_GT(dragged, 2);
    EXPECT_NEAR(saved().pieces.back().at.x - before.x, dragged / 3, 0.25);
}

TEST_F(EditorOnAPhone, TheSheetShowsWhatIsSelectedAndItsValuesCanBeTyped) {
    put_a_stone_in_the_gap();
    session.use("angle");
    session.send({.type = InputEvent::Type::whole_text, .name = "10", .value = {2, 0}});
    session.tap("return");
    EXPECT_EQ(saved().pieces.back().degrees, 10);
}

TEST_F(EditorOnAPhone, AHiddenPageKeepsItsDraftAtOnceAndTheTitlePointsToIt) {
    put_a_stone_in_the_gap();
    session.use("turn");
    session.send({.type = InputEvent::Type::interrupt});
    session.frame();
    session.game.executor().finish_all();
    const Scratch reloaded;
    std::filesystem::copy(folder.path(), reloaded.path(), std::filesystem::copy_options::recursive);
    Session later(reloaded.path());
    later.game.go(route::Title{});
    later.settle();
    EXPECT_TRUE(later.shows("A draft is waiting"));
    later.use("courses");
    later.click("Open your draft");
    later.click("Take them back");
    later.send({.type = InputEvent::Type::press, .name = "s", .control = true});
    later.settle();
    EXPECT_EQ(load_course(later.host.last("saved", "path")).pieces.back().degrees, 15);
}

} // namespace
} // namespace hopstone::testing
