#include "game/features/practice/practice.hpp"

#include "engine/core/overloaded.hpp"
#include "game/features/practice/drill_course.hpp"
#include "game/features/practice/drill_result.hpp"
#include "game/features/practice/last_misses.hpp"
#include "game/features/practice/practice_view.hpp"
#include "game/sim/rulesets/daily.hpp"
#include "game/ui/choice_screen.hpp"

namespace hopstone {
namespace {

/// The jump has no end of its own, and closes in place of pausing.
class RetryFlow final : public MatchFlow {
public:
    explicit RetryFlow(PracticeMatch& match) : match_(match) {}

    [[nodiscard]] bool leaves_on_pause() const override { return true; }
    void restart() override { match_.let_go(); }
    std::unique_ptr<engine::Screen> result_screen() override { return nullptr; }

private:
    PracticeMatch& match_;
};

class DrillFlow final : public MatchFlow {
public:
    DrillFlow(Ui& ui, const PracticeMatch& match, const route::Drill& drill) : ui_(ui), match_(match), drill_(drill) {}

    void restart() override { ui_.go(drill_); }
    std::unique_ptr<engine::Screen> result_screen() override {
        return drill_result_screen(ui_, drill_, match_.first_tries(), match_.tries());
    }

private:
    Ui& ui_;
    const PracticeMatch& match_;
    route::Drill drill_;
};

} // namespace

std::string_view drill_id(const route::Drill& drill) {
    return std::visit(engine::Overloaded{[](route::Drill::OwnMisses) { return std::string_view("misses"); },
                                         [](auto subject) { return name_of(subject); }},
                      drill.subject);
}

std::string_view drill_name(const route::Drill& drill, const Words& words) {
    return words.in(std::holds_alternative<LandId>(drill.subject) ? "land" : "group", drill_id(drill));
}

void Practice::try_jump(const route::TryJump& wanted) {
    const Replay& replay = *wanted.replay;
    const Words& words = ui_.words();
    // A friend's replay would otherwise be a way to rehearse the first try.
    const Day today = clock_.today();
    const bool is_rehearsal = !wanted.is_just_played && daily_on(replay.seed, replay.rules) == today &&
                              progress_.achievements().tries_on(today) == 0;
    if (is_rehearsal) {
        ui_.notify(words["practice.daily_first"]);
        return;
    }
    const std::optional<RecordedJump> jump = recorded_jump(wanted.replay, wanted.jump);
    if (!jump) {
        ui_.notify(words["practice.no_jump"]);
        return;
    }

    host_.log("start",
              {{"mode", retry_mode.name}, {"seed", static_cast<std::int64_t>(replay.seed)}, {"rules", replay.rules}});
    auto match = std::make_unique<PracticeMatch>(*jump, store_.executor());
    MatchView view = practice_view(ui_, *match, words["practice.unranked"]);
    auto flow = std::make_unique<RetryFlow>(*match);
    ui_.screens().push(live_.make(std::move(match), std::move(view), std::move(flow)));
}

void Practice::start(const route::Drill& drill) {
    const auto make = [&](auto subject) {
        loading_.run<DrillCourse>(DrillCourse::Order{subject, host_.random_seed()},
                                  [this, drill](const std::vector<World>& jumps) { show_drill(drill, jumps); });
    };
    std::visit(engine::Overloaded{[this](route::Drill::OwnMisses) { drill_last_misses(); }, make}, drill.subject);
}

void Practice::drill_last_misses() {
    const auto show = [this](const std::vector<RecordedJump>& misses) {
        if (misses.empty()) {
            open_choice(ui_, ui_.words()["group.misses"], ui_.words()["practice.no_misses"], {});
            return;
        }
        std::vector<World> jumps;
        jumps.reserve(jumps_in_a_drill);
        while (jumps.size() < jumps_in_a_drill) {
            jumps.push_back(single_jump(misses[jumps.size() % misses.size()]));
        }
        show_drill({route::Drill::OwnMisses{}}, jumps);
    };
    loading_.wait_for(store_.ask(&latest_ended_runs),
                      [this, show](const std::vector<RunDraft>& runs) { loading_.run<LastMisses>(runs, show); });
}

void Practice::show_drill(const route::Drill& drill, const std::vector<World>& jumps) {
    host_.log("start", {{"mode", drill_mode().name}, {"drill", drill_id(drill)}});
    auto match = std::make_unique<PracticeMatch>(jumps, store_.executor());
    MatchView view = practice_view(ui_, *match, drill_name(drill, ui_.words()));
    auto flow = std::make_unique<DrillFlow>(ui_, *match, drill);
    ui_.begin_match(live_.make(std::move(match), std::move(view), std::move(flow)));
}

} // namespace hopstone
