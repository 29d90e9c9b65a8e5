// A designed course, as it is played for its stars and as it is tried from the editor.

#include "game/screens/playing/cards.hpp"
#include "game/screens/playing/player_seat.hpp"

namespace hopstone {
namespace {

/// Finds the finish to race on a course and plays it again, while the player has already begun.
class GhostErrand {
public:
    GhostErrand(const CourseFile& file, AsyncStore& store, engine::Executor& executor) : executor_(executor) {
        found_ = store.ask([challenge = file.challenge, fingerprint = fingerprint_of(file.course)](Store& store) {
            const auto if_of_this_course = [&](const std::string& text, bool is_own) -> std::optional<Found> {
                try {
                    Finish finish = parse_finish(text);
                    return fingerprint_of(finish.course) == fingerprint
                               ? std::optional(Found{std::move(finish), is_own})
                               : std::nullopt;
                } catch (const BadChallenge&) {
                    return std::nullopt;
                }
            };
            const auto friends = if_of_this_course(challenge, false);
            return friends ? friends
                           : if_of_this_course(store.best_finish(fingerprint).value_or(RunDraft{}).replay_head, true);
        });
    }

    /// Once, when it is ready.
    std::optional<CourseGhost> take() {
        if (engine::is_ready(found_)) {
            if (const std::optional<Found> found = std::exchange(found_, {}).get()) {
                is_own_ = found->is_own;
                proof_ = std::make_shared<FinishProof>(found->finish);
                proved_ = executor_.run_in_slices(engine::Lane::preparing, proof_);
            }
        }
        try {
            return engine::is_ready(proved_) ? std::optional(CourseGhost(std::exchange(proved_, {}).get(), is_own_))
                                             : std::nullopt;
        } catch (const BadChallenge&) {
            // A finish that is untrue costs the ghost, and not the game.
            return std::nullopt;
        }
    }

private:
    struct Found {
        Finish finish;
        bool is_own;
    };

    engine::Executor& executor_;
    std::shared_future<std::optional<Found>> found_;
    std::shared_ptr<FinishProof> proof_;
    std::shared_future<std::shared_ptr<const ProvedFinish>> proved_;
    bool is_own_ = false;
};

/// Also brings the ghost, and watches the course's file.
class CourseController final : public PlayerController {
public:
    CourseController(const Kit& kit, const Venue& venue, CourseMatch& match, const MatchView& show, Sequel sequel,
                     engine::Executor& executor, const Folders& folders)
        : PlayerController(kit, venue, match, show, std::move(sequel)), course_(match), executor_(executor),
          watch_(std::make_shared<CourseWatch>(folders, match.file())), ghost_(match.file(), venue.store, executor) {}

    void update(double now) override {
        PlayerController::update(now);
        if (auto ghost = ghost_.take()) {
            course_.race(std::move(*ghost));
        }
        if (engine::is_ready(saved_)) {
            take_saved();
        }
        if (!saved_.valid() && now - looked_at_ > look_interval_ms && !course_.file().path.empty()) {
            looked_at_ = now;
            saved_ = executor_.run(engine::Lane::files, [watch = watch_] { return watch->read_if_saved(); });
        }
    }

    void draw(DrawList& list) const override {
        PlayerController::draw(list);
        if (!mistake_.view().empty()) {
            const Page page = page_of(list, kit_.looks);
            draw_plate(page, mistake_, page.size.y * 0.8, 19, palette::gold);
        }
    }

private:
    static constexpr double look_interval_ms = 250;

    void take_saved() {
        try {
            if (const auto file = std::exchange(saved_, {}).get()) {
                venue_.navigator.play_course(file);
            }
        } catch (const engine::BadInput& error) {
            mistake_ = Phrase(error.what());
            venue_.host.report_error(error.what());
            kit_.display.refresh();
        }
    }

    CourseMatch& course_;
    engine::Executor& executor_;
    std::shared_ptr<CourseWatch> watch_;
    GhostErrand ghost_;
    std::shared_future<std::shared_ptr<const CourseFile>> saved_;
    double looked_at_ = 0;
    Phrase mistake_;
};

/// Lets the confetti fall for a moment, and then closes the trial beneath it too.
class TrialEnding final : public engine::Screen {
public:
    explicit TrialEnding(const Kit& kit) : stack_(kit.stack), ends_at_(kit.display.now + 1100) {}

    void handle(const InputEvent& event) override { ends_at_ = event.type == InputEvent::Type::press ? 0 : ends_at_; }

    void set_on_top(bool on_top) override { on_top_ = on_top; }

    void update(double now) override {
        if (on_top_ && now >= ends_at_ && !std::exchange(has_ended_, true)) {
            stack_.pop();
            stack_.pop();
        }
    }

    void draw(DrawList& /*list*/) const override {}

private:
    engine::ScreenStack& stack_;
    double ends_at_;
    bool on_top_ = false;
    bool has_ended_ = false;
};

} // namespace

std::unique_ptr<engine::Screen> course_screen(const Kit& kit, const Venue& venue,
                                              const std::shared_ptr<const CourseFile>& file, engine::Executor& executor,
                                              const Folders& folders) {
    auto match = std::make_unique<CourseMatch>(file, executor);
    MatchView show = view_of(*match, {kit.looks, kit.sounds});
    PlayerController::Sequel sequel{.restart = [&navigator = venue.navigator, file] { navigator.play_course(file); },
                                    .result_card =
                                        [kit, venue, &played = *match](Ending ending) {
                                            return course_result_card(kit, venue, played, std::move(ending));
                                        }};
    auto seat = std::make_unique<CourseController>(kit, venue, *match, show, std::move(sequel), executor, folders);
    return std::make_unique<PlayScreen>(kit, std::move(match), std::move(show), std::move(seat));
}

std::unique_ptr<engine::Screen> trial_screen(const Kit& kit, const Venue& venue, const Course& course,
                                             engine::Executor& executor,
                                             std::function<void(const Finish&, int strokes)> finished) {
    const auto file = std::make_shared<const CourseFile>(CourseFile{.course = course});
    auto match = std::make_unique<CourseMatch>(file, executor, &trial_mode());
    MatchView show = view_of(*match, {kit.looks, kit.sounds});
    const auto again = [&stack = kit.stack, &navigator = venue.navigator, file, finished] {
        stack.pop();
        navigator.try_course(file->course, finished);
    };
    const auto end = [kit, &played = *match, finished = std::move(finished)](const Ending& /*ending*/) {
        finished(played.finish(), played.strokes());
        return std::make_unique<TrialEnding>(kit);
    };
    auto seat = std::make_unique<PlayerController>(
        kit, venue, *match, show, PlayerController::Sequel{again, end, [&stack = kit.stack] { stack.pop(); }});
    return std::make_unique<PlayScreen>(kit, std::move(match), std::move(show), std::move(seat));
}

} // namespace hopstone
