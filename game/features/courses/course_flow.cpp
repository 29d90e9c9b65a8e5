// A designed course, as it is played for its stars and as it is tried from the editor.

#include "game/features/courses/course_queries.hpp"
#include "game/features/courses/courses.hpp"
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
    CourseResultScreen(Ui& ui, AsyncStore& store, const CourseMatch& match)
        : ResultCard(ui), match_(match), file_(*match.file()), strokes_(match.strokes()), fewest_(strokes_) {
        const auto read = [fingerprint = fingerprint_of(file_.course)](Store& opened) {
            return best_strokes(opened, fingerprint);
        };
        reading_ = store.ask(read).then([this](std::optional<int> best) { fewest_ = best.value_or(strokes_); });
    }

private:
    void compose(Sheet& sheet) override {
        constexpr double width = 400;
        Widgets widgets = begin_card(sheet, {width, 470}, Place::aside);
        const auto line = [&](std::string_view text, double y, double size, const Colour& ink, Weight weight) {
            engine::write(widgets.pen(), text, {width / 2, y}, {size, ink, weight, Align::centre, width - 50});
        };
        line(headline(), 46, 26, widgets.theme().highlight, Weight::bold);
        draw_rating(widgets.pen(), {width / 2, 122}, 42, stars_for(strokes_, file_.course.par));
        line(words().say("course.strokes", strokes_), 200, 36, widgets.theme().text, Weight::bold);
        const Phrase par = file_.course.par ? words().say("course.par", *file_.course.par) : Phrase{};
        line(side_by_side(par, words().say("play.best", fewest_)), 242, 19, widgets.theme().quiet, Weight::regular);

        widgets.button(
            Bounds::from_corner({30, 280}, {width - 60, 56}), words()[file_.next.empty() ? "menu.again" : "menu.next"],
            [this] { go_on(); }, Tone::primary);
        const Bounds row = Bounds::from_corner({22, 354}, {width - 44, 44});
        const std::size_t count = file_.next.empty() ? 2 : 3;
        if (!file_.next.empty()) {
            widgets.link(cell_of(row, 0, count, 2), words()["menu.again"], [this] { play_again(); });
        }
        widgets.link(cell_of(row, count - 2, count, 2), words()["menu.watch"], [this] { watch(); });
        widgets.link(cell_of(row, count - 1, count, 2), words()["menu.challenge"],
                     [this] { ui_.go(route::ShareFinish{match_.finish()}); });
        const Bounds last_row = row.moved({0, 46});
        widgets.link(cell_of(last_row, 0, 2, 2), words()["mode.courses"], going_to<route::Courses>());
        widgets.link(cell_of(last_row, 1, 2, 2), words()["menu.title"], going_to<route::Title>());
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
    engine::Callback reading_;
};

/// Brings a ghost to race, and watches the course's file.
class CourseFlow final : public MatchFlow {
public:
    CourseFlow(Ui& ui, Host& host, AsyncStore& store, const Folders& folders, CourseMatch& match)
        : ui_(ui), host_(host), store_(store), match_(match),
          watch_(std::make_shared<CourseWatch>(folders, *match.file())) {
        find_ghost();
    }

    void restart() override { ui_.go(route::PlayCourse{match_.file()}); }
    std::unique_ptr<engine::Screen> result_screen() override {
        return std::make_unique<CourseResultScreen>(ui_, store_, match_);
    }

    void update(double now) override {
        if (!reading_file_.is_waiting() && now - looked_at_ > look_interval_ms && !match_.file()->path.empty()) {
            looked_at_ = now;
            look_at_file();
        }
    }

    void draw(const Page& page) const override {
        if (!mistake_.view().empty()) {
            draw_plate(page, mistake_, page.size.y * 0.8, 19, palette::gold);
        }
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
            mistake_ = Phrase(error.what());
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
    CourseMatch& match_;
    std::shared_ptr<CourseWatch> watch_;
    engine::Callback ghost_;
    engine::Callback reading_file_;
    double looked_at_ = 0;
    Phrase mistake_;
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
    auto flow = std::make_unique<CourseFlow>(ui_, host_, store_, folders_, *match);
    ui_.screens().reset(live_.make(std::move(match), std::move(view), std::move(flow)));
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
