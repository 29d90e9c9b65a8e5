// A designed course, as it is played for its stars and as it is tried from the editor.

#include "game/features/courses/course_queries.hpp"
#include "game/features/courses/course_screens.hpp"
#include "game/features/courses/courses.hpp"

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

/// Brings a ghost to race, and watches the course's file.
class CourseFlow final : public MatchFlow {
public:
    CourseFlow(Ui& ui, Host& host, AsyncStore& store, const Folders& folders, CourseMatch& match)
        : ui_(ui), host_(host), store_(store), match_(match),
          watch_(std::make_shared<CourseWatch>(folders, *match.file())) {
        find_ghost();
    }

    void restart() override { ui_.go(route::PlayCourse{match_.file()}); }
    std::unique_ptr<engine::Screen> result_screen() override { return course_result_card(ui_, store_, match_); }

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
    MatchView view = view_of(*match, ui_.looks(), ui_.sounds());
    auto flow = std::make_unique<CourseFlow>(ui_, host_, store_, folders_, *match);
    ui_.screens().reset(live_.make(std::move(match), std::move(view), std::move(flow)));
}

void Courses::try_out(const route::TryCourse& trial) {
    host_.log("start", {{"mode", trial_mode().name}, {"rules", classic_rules.number}});
    const auto file = std::make_shared<const CourseFile>(CourseFile{.course = trial.course});
    auto match = std::make_unique<CourseMatch>(file, store_.executor(), &trial_mode());
    MatchView view = view_of(*match, ui_.looks(), ui_.sounds());
    auto flow = std::make_unique<TrialFlow>(ui_, *match, trial);
    ui_.screens().push(live_.make(std::move(match), std::move(view), std::move(flow)));
}

} // namespace hopstone
