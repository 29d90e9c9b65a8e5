#include "game/features/courses/courses.hpp"
#include "game/ui/play/play_screen.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

class CourseReplayMatch final : public ReplayMatch {
public:
    explicit CourseReplayMatch(std::shared_ptr<const ProvedFinish> proved)
        : ReplayMatch(std::make_shared<const Replay>(
              Replay{.table = tables::courses, .name = proved->finish.name, .over = true, .end_step = proved->steps})),
          proved_(std::move(proved)), player_(proved_->finish) {}

    [[nodiscard]] RenderState render_state() const {
        return {.world = player_.run().world(), .charge = player_.charge(), .ball = proved_->finish.ball};
    }
    [[nodiscard]] Tick tick() const override { return player_.steps(); }
    /// The score is in strokes.
    [[nodiscard]] int score() const override { return player_.run().strokes(); }

    [[nodiscard]] std::vector<Tick> marks() const override {
        std::vector<Tick> presses;
        for (const ProvedFinish::Flight& flight : proved_->flights) {
            presses.push_back(std::max(flight.pressed, presses.empty() ? 0 : presses.back()));
        }
        return presses;
    }

    [[nodiscard]] std::optional<Millis> timed_charge() const override { return player_.charge(); }

private:
    void step(Events& events) override {
        if (player_.step(events)) {
            raise(Cue::leapt);
        }
    }

    // A finish's work is limited, so it can be played again from its start.
    void wind_to(Tick step) override {
        if (step < tick()) {
            player_ = FinishPlayer(proved_->finish);
        }
        for (Events unseen; tick() < step; unseen.clear()) {
            player_.step(unseen);
        }
    }

    std::shared_ptr<const ProvedFinish> proved_;
    FinishPlayer player_;
};

} // namespace

void Courses::watch(const Finish& finish) {
    loading_.run<FinishProof>(finish, [this](const Proved& proved) {
        auto match = std::make_unique<CourseReplayMatch>(proved);
        const Course& course = proved->finish.course;
        auto scene = jump_scene(ui_.looks(), ui_.sounds(), *match, course_framing(), course.shown_land());
        MatchView view =
            replay_view(std::move(scene), *match, ui_.looks(), Phrase(course_name(ui_.words(), {}, course)));
        open_replay_viewer(ui_, host_, std::move(match), std::move(view));
    });
}

} // namespace hopstone
