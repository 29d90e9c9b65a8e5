#pragma once

#include "game/shell/game.hpp"
#include "game/sim/course/course_file.hpp"
#include "game/sim/runs/autoplayer.hpp"
#include "game/sim/runs/endless_run.hpp"
#include "tests/support/fake_clock.hpp"
#include "tests/support/game/fake_host.hpp"
#include "tests/support/game/labels.hpp"
#include "tests/support/scratch.hpp"

#include <deque>

namespace hopstone::testing {

/// The whole game with no window and no threads, on a clock of its own, played through input and read off the screen.
class Session {
public:
    explicit Session(const std::string& data_folder, std::vector<std::string> locale = {},
                     engine::Executor::Threading threading = engine::Executor::Threading::slices,
                     const std::string& assets = ASSETS_DIR);

    /// Delivers the input that is due, lets the executor work, updates and draws.
    void frame();
    void run_for(double ms);
    /// Until the log has one more such event. Throws if a minute of the game's time is not enough.
    void run_until(const std::string& event);
    /// Lets the executor's jobs and the transitions finish, and waits until the screen would take any press.
    void settle();

    /// Queues an event, for the first frame at or after its time.
    void send(InputEvent event);
    void edge(InputEvent::Type type, const std::string& button, Millis at);
    void press(const std::string& button);
    void release(const std::string& button);
    void hold(const std::string& button, Millis duration);
    void tap(const std::string& button);
    void type(const std::string& text);
    void drop(const std::string& path);
    /// The middle of the top screen's control with this text or label, once it is scrolled to, or else of such a text.
    /// Throws if there is none.
    Vec2 place_of(std::string_view label);
    void click(std::string_view label);
    /// The same, by the control's id.
    Vec2 place_of_id(std::string_view id);
    void use(std::string_view id);
    /// Presses, moves, rests and lets go.
    void swipe(Vec2 from, Vec2 to);

    /// The top screen's.
    [[nodiscard]] const engine::Menu& menu() const { return *game.screens().top()->menu(); }
    [[nodiscard]] std::string screen() const { return std::string(game.screens().top()->name()); }
    /// Whether this is written anywhere, or can be scrolled to, whatever the spaces and line breaks.
    [[nodiscard]] bool shows(std::string_view text) const;

    /// The scores in a mode's table, once all is stored.
    std::vector<int> table(const Table& wanted);
    Replay stored_replay(std::int64_t id);
    /// Puts a question to the store, and waits for the answer.
    template <typename Question> auto ask(Question question) {
        const auto answer = game.store().ask(std::move(question));
        game.executor().finish(engine::Lane::saving);
        return answer.get();
    }

    [[nodiscard]] Millis time() const { return static_cast<Millis>(now); }

    FakeHost host;
    FakeClock clock;
    Game game;
    DrawList list;
    /// The last picture that was drawn to be shared.
    DrawList picture;
    Vec2 pixels{1280, 720};
    Vec2 pointer{20, 280};
    Device pointer_device = Device::mouse;
    /// Far from 0, as on a machine that has been on for days.
    double now = 1e9;
    /// Gives the length of each frame, in milliseconds.
    std::function<double()> frame_time = [] { return 1000.0 / 60; };
    /// How much of the executor's work a frame does.
    int slices_each_frame = std::numeric_limits<int>::max();
    /// Without drawing, frames are far quicker, and nothing can be read off the screen.
    bool draws = true;
    /// Called after each frame.
    std::function<void()> watcher;
    /// How many input events the game has been given.
    int delivered = 0;

private:
    void click_at(Vec2 place);

    LegibleGlyphs glyphs_;
    std::deque<InputEvent> queue_;
};

/// A simulated player at a session's mouse. It works out its jumps on a run of its own.
class Pilot {
public:
    /// The session is about to begin a run on this seed.
    Pilot(Session& session, std::uint64_t seed);
    /// The same for a run that is like this one.
    Pilot(Session& session, EndlessRun begun);

    /// Presses and releases to the millisecond, and watches until the jump has ended.
    void make(const Jump& jump);
    void land(int times);
    /// Falls short of the next platform.
    void miss();
    /// Hops until the run is over.
    void fall();

    EndlessRun run;
    /// It then presses the space bar twice for each jump, as One switch has it.
    bool only_taps = false;

private:
    [[nodiscard]] Millis soonest_wait() const;

    Session& session_;
    Autoplayer player_;
    /// The run's clock starts at its first press.
    std::optional<Millis> began_;
};

/// Plays an open course by the solver's holds. Nothing on the course may move.
void play_to_the_goal(Session& session, const Course& course);

} // namespace hopstone::testing
