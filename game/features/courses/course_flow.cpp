// A designed course, as it is played for its stars and as it is tried from the editor.

#include "game/features/courses/course_queries.hpp"
#include "game/features/courses/courses.hpp"
#include "game/ui/faults.hpp"
#include "game/ui/play/result_screen.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

struct FinishToRace {
    Finish finish;
    bool is_own;
};

std::optional<FinishToRace> finish_in(const std::string& text, std::uint64_t fingerprint, bool is_own) {
    try {
        Finish finish = parse_finish(text);
        const bool is_of_this_course = fingerprint_of(finish.course) == fingerprint;
        return is_of_this_course ? std::optional(FinishToRace{std::move(finish), is_own}) : std::nullopt;
    } catch (const BadChallenge&) {
        return std::nullopt;
    }
}

/// The match belongs to the screen beneath the card.
class CourseResultScreen final : public ResultCard {
public:
    CourseResultScreen(Ui& ui, AsyncStore& store, const LiveScreens& live, const CourseMatch& match)
        : ResultCard(ui, "course_result"), match_(match), file_(*match.file()), strokes_(match.strokes()),
          fewest_(strokes_), celebration_(ui), panels_(live.progress_panels(match, &celebration_)) {
        const auto read = [fingerprint = fingerprint_of(file_.course)](Store& opened) {
            return best_strokes(opened, fingerprint);
        };
        reading_ = store.ask(read).then([this](std::optional<int> best) { fewest_ = best.value_or(strokes_); });
    }

private:
    void advance(double now) override {
        celebration_.update(now);
        update_panels(panels_);
    }

    void draw_beneath(DrawList& list) const override { celebration_.draw(list); }

    Widget describe() override {
        const double radius = is_page_full(page_size()) ? 22 : 32;
        Widget stars = ui::picture({0, 2.3 * radius}, [radius, earned = stars_for(strokes_, file_.course.par)](
                                                          const Pen& pen, Vec2 size, const Theme&) {
            draw_rating(pen, size / 2.0, radius, earned);
        });
        stars.label = words().say("course.stars", stars_for(strokes_, file_.course.par)).view();
        const Phrase par = file_.course.par ? words().say("course.par", *file_.course.par) : Phrase{};
        Widget score = ui::column(ui::heading(headline(), type_size::large).centred(), std::move(stars),
                                  ui::strong(words().say("course.strokes", strokes_), type_size::title).centred(),
                                  ui::note(side_by_side(par, words().say("play.best", fewest_))).centred());
        const bool has_next = !file_.next.empty();
        Widget main = ui::equal_row(primary(has_next ? "menu.next" : "menu.again", [this] { go_on(); }),
                                    button("menu.share", [this] { ui_.go(route::ShareFinish{match_.finish()}); }));
        Widget lesser = ui::row(has_next ? link("menu.again", [this] { play_again(); }).grown() : Widget{},
                                link("menu.watch", [this] { watch(); }).grown(),
                                link("mode.courses", going_to<route::Courses>()).grown(),
                                link("menu.title", going_to<route::Title>()).grown());
        return aside_frame(ui::column(std::move(score).spaced(0), describe_panels(panels_)),
                           ui::column(std::move(main), std::move(lesser).spaced(0)).spaced(space::tight), page_size());
    }

    [[nodiscard]] Phrase headline() const {
        const CourseGhost* ghost = match_.ghost();
        if (ghost == nullptr) {
            return {course_name(words(), file_.id, file_.course)};
        }
        const ProvedFinish& raced = ghost->finish();
        const auto name = ghost->is_own() ? std::nullopt : std::optional<std::string_view>(raced.finish.name);
        return race_verdict(raced.strokes - strokes_, rival_name(name, words()), words());
    }

    void watch() const {
        Finish finish = match_.finish();
        finish.name = ui_.settings().name;
        finish.ball = ui_.settings().ball;
        ui_.go(route::WatchFinish{finish});
    }

    void play_again() const { ui_.go(route::PlayCourse{match_.file()}); }

    void go_on() const override {
        if (file_.next.empty()) {
            play_again();
        } else {
            ui_.go(route::CourseAt{file_.next});
        }
    }

    const CourseMatch& match_;
    const CourseFile& file_;
    int strokes_;
    int fewest_;
    Celebration celebration_;
    Panels panels_;
    engine::Callback reading_;
};

/// Brings a ghost to race, and watches the course's file.
class CourseFlow final : public MatchFlow {
public:
    CourseFlow(Ui& ui, Host& host, AsyncStore& store, const Folders& folders, const LiveScreens& live,
               CourseMatch& match)
        : ui_(ui), host_(host), store_(store), live_(live), match_(match),
          watch_(std::make_shared<CourseWatch>(folders, *match.file())) {
        find_ghost();
    }

    void restart() override { ui_.go(route::PlayCourse{match_.file()}); }
    std::unique_ptr<engine::Screen> result_screen() override {
        return std::make_unique<CourseResultScreen>(ui_, store_, live_, match_);
    }

    void update(double now) override {
        if (!reading_file_.is_waiting() && now - looked_at_ > look_interval_ms && !match_.file()->path.empty()) {
            looked_at_ = now;
            look_at_file();
        }
    }

    void draw(const Page& page) const override {
        draw_plate(page, {mistake_, palette::gold}, mistake_placer_, Vec2{page.size.x / 2, page.size.y});
    }

private:
    static constexpr double look_interval_ms = 250;

    /// A friend's finish comes before the player's own best. The player has already begun meanwhile.
    void find_ghost() {
        const auto find = [challenge = match_.file()->challenge,
                           fingerprint = fingerprint_of(match_.file()->course)](Store& store) {
            const auto friends = finish_in(challenge, fingerprint, false);
            return friends
                       ? friends
                       : finish_in(best_finish(store, fingerprint).value_or(RunDraft{}).replay_head, fingerprint, true);
        };
        ghost_ = store_.ask(find).then([this](const std::optional<FinishToRace>& found) {
            if (found) {
                prove_ghost(*found);
            }
        });
    }

    void prove_ghost(const FinishToRace& found) {
        const auto race = [this, is_own = found.is_own](const auto& proved) { match_.race({proved, is_own}); };
        // A finish that is untrue costs the ghost, and not the game.
        const auto play_alone = [](const std::exception&) {};
        ghost_ = store_.executor()
                     .run_in_slices(engine::Lane::preparing, std::make_shared<FinishProof>(found.finish))
                     .then(race, play_alone);
    }

    void look_at_file() {
        const auto play_if_saved = [this](const std::shared_ptr<const CourseFile>& file) {
            if (file != nullptr) {
                ui_.go(route::PlayCourse{file});
            }
        };
        const auto show_mistake = [this](const std::exception& error) {
            mistake_ = ui_.words().say("course.saved_with_mistake", cause_text(error.what(), ui_.words()));
            host_.report_error(error.what());
            ui_.redraw();
        };
        reading_file_ = store_.executor()
                            .run(engine::Lane::files, [watch = watch_] { return watch->read_if_saved(); })
                            .then(play_if_saved, show_mistake);
    }

    Ui& ui_;
    Host& host_;
    AsyncStore& store_;
    const LiveScreens& live_;
    CourseMatch& match_;
    std::shared_ptr<CourseWatch> watch_;
    engine::Callback ghost_;
    engine::Callback reading_file_;
    double looked_at_ = 0;
    Phrase mistake_;
    Placer mistake_placer_;
};

/// Lets the confetti fall for a moment, and then closes the trial beneath it too.
class TrialEnding final : public engine::Screen {
public:
    explicit TrialEnding(Ui& ui) : screens_(ui.screens()), ends_at_(ui.display().now + 1100) {}

    void handle(const InputEvent& event) override { ends_at_ = event.type == InputEvent::Type::press ? 0 : ends_at_; }
    void set_on_top(bool on_top) override { on_top_ = on_top; }
    void draw(DrawList& /*list*/) const override {}

    void update(double now) override {
        if (on_top_ && now >= ends_at_ && !has_ended_) {
            has_ended_ = true;
            screens_.pop();
            screens_.pop();
        }
    }

private:
    engine::ScreenStack& screens_;
    double ends_at_;
    bool on_top_ = false;
    bool has_ended_ = false;
};

/// For the editor: the match closes in place of pausing, and a moment after the goal is reached.
class TrialFlow final : public MatchFlow {
public:
    TrialFlow(Ui& ui, const CourseMatch& match, route::TryCourse trial)
        : ui_(ui), match_(match), trial_(std::move(trial)) {}

    [[nodiscard]] bool leaves_on_pause() const override { return true; }

    void restart() override {
        ui_.screens().pop();
        ui_.go(trial_);
    }

    std::unique_ptr<engine::Screen> result_screen() override {
        trial_.finished(match_.finish(), match_.strokes());
        return std::make_unique<TrialEnding>(ui_);
    }

private:
    Ui& ui_;
    const CourseMatch& match_;
    route::TryCourse trial_;
};

} // namespace

void Courses::play(const std::shared_ptr<const CourseFile>& file) {
    loading_.cancel();
    host_.log("start", {{"mode", tables::courses.name}, {"course", file->id}, {"rules", classic_rules.number}});
    auto match = std::make_unique<CourseMatch>(file, store_.executor());
    MatchView view = view_of(*match);
    auto flow = std::make_unique<CourseFlow>(ui_, host_, store_, folders_, live_, *match);
    chapter_ = file->is_shipped ? static_cast<std::size_t>(file->course.shown_land()) : own_chapter;
    ui_.begin_match(live_.make(std::move(match), std::move(view), std::move(flow)));
}

void Courses::try_out(const route::TryCourse& trial) {
    host_.log("start", {{"mode", trial_mode().name}, {"rules", classic_rules.number}});
    const auto file = std::make_shared<const CourseFile>(CourseFile{.course = trial.course});
    auto match = std::make_unique<CourseMatch>(file, store_.executor(), &trial_mode());
    MatchView view = view_of(*match);
    auto flow = std::make_unique<TrialFlow>(ui_, *match, trial);
    ui_.screens().push(live_.make(std::move(match), std::move(view), std::move(flow)));
}

} // namespace hopstone
